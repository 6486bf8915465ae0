enable subgroups;

// fn subgroupShuffle(value: vec<2, u32>, sourceLaneIndex: i32) -> vec<2, u32>
fn subgroupShuffle_21f083() {
  var res = subgroupShuffle(vec2<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_21f083();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_21f083();
}
