enable subgroups;

// fn subgroupBroadcast(value: vec<3, i32>, @const sourceLaneIndex: i32) -> vec<3, i32>
fn subgroupBroadcast_2b59c9() {
  var arg_0 = vec3<i32>(1i);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_2b59c9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_2b59c9();
}
