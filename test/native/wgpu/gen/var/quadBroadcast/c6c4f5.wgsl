// fn quadBroadcast(e: f64, @const id: i32) -> f64
fn quadBroadcast_c6c4f5() {
  var arg_0 = 1.lf;
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_c6c4f5();
}
