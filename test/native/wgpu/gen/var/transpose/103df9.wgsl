// fn transpose(mat<4, 2, f64>) -> mat<2, 4, f64>
fn transpose_103df9() {
  var arg_0 = mat4x2<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_103df9();
}
