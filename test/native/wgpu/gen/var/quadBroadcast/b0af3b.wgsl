// fn quadBroadcast(e: u64, @const id: u32) -> u64
fn quadBroadcast_b0af3b() {
  var arg_0 = 1lu;
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_b0af3b();
}
