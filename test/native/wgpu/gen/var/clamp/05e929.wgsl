// fn clamp(f64, f64, f64) -> f64
fn clamp_05e929() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var arg_2 = 1.lf;
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_05e929();
}
