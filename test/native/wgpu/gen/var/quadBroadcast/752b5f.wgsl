// fn quadBroadcast(e: vec<2, i64>, @const id: i32) -> vec<2, i64>
fn quadBroadcast_752b5f() {
  var arg_0 = vec2<i64>(1li);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_752b5f();
}
