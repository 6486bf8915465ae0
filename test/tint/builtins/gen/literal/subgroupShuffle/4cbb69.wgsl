enable subgroups;

// fn subgroupShuffle(value: vec<3, u32>, sourceLaneIndex: i32) -> vec<3, u32>
fn subgroupShuffle_4cbb69() {
  var res = subgroupShuffle(vec3<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_4cbb69();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4cbb69();
}
