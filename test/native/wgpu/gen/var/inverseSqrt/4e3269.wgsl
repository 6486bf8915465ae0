// fn inverseSqrt(f64) -> f64
fn inverseSqrt_4e3269() {
  var arg_0 = 1.lf;
  var res = inverseSqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_4e3269();
}
