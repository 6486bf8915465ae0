// fn quadBroadcast(e: vec<2, f64>, @const id: i32) -> vec<2, f64>
fn quadBroadcast_1ea788() {
  var arg_0 = vec2<f64>(1.lf);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_1ea788();
}
