// fn subgroupBroadcast(value: vec<4, u64>, @const sourceLaneIndex: i32) -> vec<4, u64>
fn subgroupBroadcast_a13819() {
  var arg_0 = vec4<u64>(1lu);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_a13819();
}
