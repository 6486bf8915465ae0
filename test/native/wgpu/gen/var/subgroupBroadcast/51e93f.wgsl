// fn subgroupBroadcast(value: vec<3, i64>, @const sourceLaneIndex: u32) -> vec<3, i64>
fn subgroupBroadcast_51e93f() {
  var arg_0 = vec3<i64>(1li);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_51e93f();
}
