// fn reflect(vec<3, f64>, vec<3, f64>) -> vec<3, f64>
fn reflect_583bd5() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var res = reflect(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_583bd5();
}
