enable subgroups;

// fn subgroupShuffle(value: vec<3, u32>, sourceLaneIndex: u32) -> vec<3, u32>
fn subgroupShuffle_4f5711() {
  var res = subgroupShuffle(vec3<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_4f5711();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4f5711();
}
