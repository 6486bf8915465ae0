// fn bitcast<T: i64>(f64) -> i64
fn bitcast_b8e089() {
  var arg_0 = 1.lf;
  var res = bitcast<i64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_b8e089();
}
