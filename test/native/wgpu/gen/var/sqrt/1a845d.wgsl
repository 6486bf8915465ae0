// fn sqrt(f64) -> f64
fn sqrt_1a845d() {
  var arg_0 = 1.lf;
  var res = sqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_1a845d();
}
