// fn modf(f64) -> __modf_result<f64>
fn modf_83f5a8() {
  var arg_0 = 1.lf;
  var res = modf(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_83f5a8();
}
