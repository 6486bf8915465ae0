enable subgroups;

// fn subgroupShuffle(value: vec<2, i32>, sourceLaneIndex: u32) -> vec<2, i32>
fn subgroupShuffle_323416() {
  var res = subgroupShuffle(vec2<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_323416();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_323416();
}
