// fn fma(f64, f64, f64) -> f64
fn fma_5b7f56() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var arg_2 = 1.lf;
  var res = fma(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_5b7f56();
}
