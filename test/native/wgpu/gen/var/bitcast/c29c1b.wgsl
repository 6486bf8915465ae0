// fn bitcast<T: f64>(u64) -> f64
fn bitcast_c29c1b() {
  var arg_0 = 1lu;
  var res = bitcast<f64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_c29c1b();
}
