// fn min(f64, f64) -> f64
fn min_f8346e() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_f8346e();
}
