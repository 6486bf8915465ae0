// fn max(f64, f64) -> f64
fn max_3d24e2() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_3d24e2();
}
