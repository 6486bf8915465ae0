// fn transpose(mat<4, 4, f64>) -> mat<4, 4, f64>
fn transpose_32ad9a() {
  var arg_0 = mat4x4<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_32ad9a();
}
