// fn transpose(mat<4, 3, f64>) -> mat<3, 4, f64>
fn transpose_709d05() {
  var arg_0 = mat4x3<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_709d05();
}
