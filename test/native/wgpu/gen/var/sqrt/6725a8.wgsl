// fn sqrt(vec<2, f64>) -> vec<2, f64>
fn sqrt_6725a8() {
  var arg_0 = vec2<f64>(1.lf);
  var res = sqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_6725a8();
}
