// fn quadBroadcast(e: i64, @const id: i32) -> i64
fn quadBroadcast_9debbd() {
  var arg_0 = 1li;
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_9debbd();
}
