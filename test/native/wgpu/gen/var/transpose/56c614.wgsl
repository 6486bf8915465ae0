// fn transpose(mat<2, 4, f64>) -> mat<4, 2, f64>
fn transpose_56c614() {
  var arg_0 = mat2x4<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_56c614();
}
