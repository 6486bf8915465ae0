enable subgroups;

// fn subgroupShuffle(value: vec<3, i32>, sourceLaneIndex: u32) -> vec<3, i32>
fn subgroupShuffle_b4bbb7() {
  var res = subgroupShuffle(vec3<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_b4bbb7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_b4bbb7();
}
