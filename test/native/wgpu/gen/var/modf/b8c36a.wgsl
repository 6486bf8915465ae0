// fn modf(vec<4, f64>) -> __modf_result_vec<4, f64>
fn modf_b8c36a() {
  var arg_0 = vec4<f64>(1.lf);
  var res = modf(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  modf_b8c36a();
}
