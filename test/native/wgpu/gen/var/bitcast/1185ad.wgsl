// fn bitcast<T: f64>(i64) -> f64
fn bitcast_1185ad() {
  var arg_0 = 1li;
  var res = bitcast<f64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_1185ad();
}
