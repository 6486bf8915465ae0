// fn fma(vec<2, f64>, vec<2, f64>, vec<2, f64>) -> vec<2, f64>
fn fma_8646f1() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var arg_2 = vec2<f64>(1.lf);
  var res = fma(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_8646f1();
}
