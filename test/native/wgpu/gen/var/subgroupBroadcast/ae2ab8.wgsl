// fn subgroupBroadcast(value: vec<4, i64>, @const sourceLaneIndex: u32) -> vec<4, i64>
fn subgroupBroadcast_ae2ab8() {
  var arg_0 = vec4<i64>(1li);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_ae2ab8();
}
