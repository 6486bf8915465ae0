// fn dot(vec<2, f64>, vec<2, f64>) -> f64
fn dot_0b74ce() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_0b74ce();
}
