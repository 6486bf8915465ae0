// fn frexp(vec<4, f64>) -> __frexp_result_vec<4, f64>
fn frexp_b52201() {
  var arg_0 = vec4<f64>(1.lf);
  var res = frexp(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_b52201();
}
