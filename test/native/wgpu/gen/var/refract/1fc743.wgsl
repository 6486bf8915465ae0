// fn refract(vec<3, f64>, vec<3, f64>, f64) -> vec<3, f64>
fn refract_1fc743() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var arg_2 = 1.lf;
  var res = refract(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_1fc743();
}
