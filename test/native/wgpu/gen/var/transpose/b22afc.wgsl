// fn transpose(mat<3, 3, f64>) -> mat<3, 3, f64>
fn transpose_b22afc() {
  var arg_0 = mat3x3<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_b22afc();
}
