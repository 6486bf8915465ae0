// fn transpose(mat<3, 2, f64>) -> mat<2, 3, f64>
fn transpose_afcdb6() {
  var arg_0 = mat3x2<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_afcdb6();
}
