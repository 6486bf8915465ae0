// fn frexp(vec<2, f64>) -> __frexp_result_vec<2, f64>
fn frexp_76b19a() {
  var arg_0 = vec2<f64>(1.lf);
  var res = frexp(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_76b19a();
}
