// fn subgroupBroadcast(value: vec<4, u64>, @const sourceLaneIndex: u32) -> vec<4, u64>
fn subgroupBroadcast_8f3ff4() {
  var arg_0 = vec4<u64>(1lu);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_8f3ff4();
}
