// fn reflect(vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn reflect_842fff() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var res = reflect(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_842fff();
}
