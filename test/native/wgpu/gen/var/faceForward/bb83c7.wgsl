// fn faceForward(vec<4, f64>, vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn faceForward_bb83c7() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = vec4<f64>(1.lf);
  var res = faceForward(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_bb83c7();
}
