// fn fma(vec<4, f64>, vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn fma_73101a() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = vec4<f64>(1.lf);
  var res = fma(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_73101a();
}
