// fn reflect(vec<2, f64>, vec<2, f64>) -> vec<2, f64>
fn reflect_d66910() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var res = reflect(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_d66910();
}
