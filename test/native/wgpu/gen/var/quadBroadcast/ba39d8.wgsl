// fn quadBroadcast(e: u64, @const id: i32) -> u64
fn quadBroadcast_ba39d8() {
  var arg_0 = 1lu;
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ba39d8();
}
