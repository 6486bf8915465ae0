// fn quadBroadcast(e: i64, @const id: u32) -> i64
fn quadBroadcast_c02d87() {
  var arg_0 = 1li;
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_c02d87();
}
