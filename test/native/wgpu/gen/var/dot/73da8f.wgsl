// fn dot(vec<3, f64>, vec<3, f64>) -> f64
fn dot_73da8f() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_73da8f();
}
