// fn distance(vec<2, f64>, vec<2, f64>) -> f64
fn distance_cf627a() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var res = distance(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_cf627a();
}
