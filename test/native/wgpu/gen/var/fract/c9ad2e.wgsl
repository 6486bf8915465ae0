// fn fract(vec<2, f64>) -> vec<2, f64>
fn fract_c9ad2e() {
  var arg_0 = vec2<f64>(1.lf);
  var res = fract(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  fract_c9ad2e();
}
