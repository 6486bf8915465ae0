// fn quadBroadcast(e: f64, @const id: u32) -> f64
fn quadBroadcast_7229a5() {
  var arg_0 = 1.lf;
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_7229a5();
}
