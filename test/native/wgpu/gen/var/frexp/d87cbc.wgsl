// fn frexp(vec<3, f64>) -> __frexp_result_vec<3, f64>
fn frexp_d87cbc() {
  var arg_0 = vec3<f64>(1.lf);
  var res = frexp(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_d87cbc();
}
