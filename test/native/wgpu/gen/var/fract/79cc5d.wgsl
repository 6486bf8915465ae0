// fn fract(f64) -> f64
fn fract_79cc5d() {
  var arg_0 = 1.lf;
  var res = fract(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  fract_79cc5d();
}
