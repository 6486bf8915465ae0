// fn subgroupBroadcast(value: vec<2, i64>, @const sourceLaneIndex: i32) -> vec<2, i64>
fn subgroupBroadcast_8cd62a() {
  var arg_0 = vec2<i64>(1li);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_8cd62a();
}
