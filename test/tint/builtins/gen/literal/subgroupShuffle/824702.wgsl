enable subgroups;

// fn subgroupShuffle(value: vec<3, i32>, sourceLaneIndex: i32) -> vec<3, i32>
fn subgroupShuffle_824702() {
  var res = subgroupShuffle(vec3<i32>(1i), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_824702();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_824702();
}
