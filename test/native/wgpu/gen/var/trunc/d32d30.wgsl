// fn trunc(f64) -> f64
fn trunc_d32d30() {
  var arg_0 = 1.lf;
  var res = trunc(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_d32d30();
}
