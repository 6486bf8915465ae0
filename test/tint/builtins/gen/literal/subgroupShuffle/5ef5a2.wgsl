enable subgroups;

// fn subgroupShuffle(value: vec<2, u32>, sourceLaneIndex: u32) -> vec<2, u32>
fn subgroupShuffle_5ef5a2() {
  var res = subgroupShuffle(vec2<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_5ef5a2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_5ef5a2();
}
