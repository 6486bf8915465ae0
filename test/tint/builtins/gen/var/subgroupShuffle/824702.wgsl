enable subgroups;

// fn subgroupShuffle(value: vec<3, i32>, sourceLaneIndex: i32) -> vec<3, i32>
fn subgroupShuffle_824702() {
  var arg_0 = vec3<i32>(1i);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_824702();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_824702();
}
