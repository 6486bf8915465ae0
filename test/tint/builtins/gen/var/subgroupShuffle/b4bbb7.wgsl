enable subgroups;

// fn subgroupShuffle(value: vec<3, i32>, sourceLaneIndex: u32) -> vec<3, i32>
fn subgroupShuffle_b4bbb7() {
  var arg_0 = vec3<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_b4bbb7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_b4bbb7();
}
