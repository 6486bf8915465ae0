// fn subgroupBroadcast(value: vec<3, u64>, @const sourceLaneIndex: i32) -> vec<3, u64>
fn subgroupBroadcast_c9a2fb() {
  var arg_0 = vec3<u64>(1lu);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_c9a2fb();
}
