// fn step(f64, f64) -> f64
fn step_a7a014() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var res = step(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  step_a7a014();
}
