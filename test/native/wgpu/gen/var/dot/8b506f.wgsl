// fn dot(vec<4, f64>, vec<4, f64>) -> f64
fn dot_8b506f() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_8b506f();
}
