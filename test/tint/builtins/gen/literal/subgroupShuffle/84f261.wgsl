enable subgroups;

// fn subgroupShuffle(value: vec<4, u32>, sourceLaneIndex: u32) -> vec<4, u32>
fn subgroupShuffle_84f261() {
  var res = subgroupShuffle(vec4<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_84f261();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_84f261();
}
