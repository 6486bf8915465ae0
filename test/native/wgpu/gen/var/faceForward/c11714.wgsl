// fn faceForward(vec<2, f64>, vec<2, f64>, vec<2, f64>) -> vec<2, f64>
fn faceForward_c11714() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var arg_2 = vec2<f64>(1.lf);
  var res = faceForward(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_c11714();
}
