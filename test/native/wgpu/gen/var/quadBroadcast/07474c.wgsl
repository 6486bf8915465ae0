// fn quadBroadcast(e: vec<4, i64>, @const id: u32) -> vec<4, i64>
fn quadBroadcast_07474c() {
  var arg_0 = vec4<i64>(1li);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_07474c();
}
