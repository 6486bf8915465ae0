// fn faceForward(vec<3, f64>, vec<3, f64>, vec<3, f64>) -> vec<3, f64>
fn faceForward_09f324() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var arg_2 = vec3<f64>(1.lf);
  var res = faceForward(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_09f324();
}
