// fn modf(vec<3, f64>) -> __modf_result_vec<3, f64>
fn modf_b05e40() {
  var arg_0 = vec3<f64>(1.lf);
  var res = modf(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_b05e40();
}
