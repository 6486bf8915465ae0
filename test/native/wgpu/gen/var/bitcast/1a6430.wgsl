// fn bitcast<T: f64>(f64) -> f64
fn bitcast_1a6430() {
  var arg_0 = 1.lf;
  var res = bitcast<f64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_1a6430();
}
