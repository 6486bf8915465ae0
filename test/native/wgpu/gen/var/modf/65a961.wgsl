// fn modf(vec<2, f64>) -> __modf_result_vec<2, f64>
fn modf_65a961() {
  var arg_0 = vec2<f64>(1.lf);
  var res = modf(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_65a961();
}
