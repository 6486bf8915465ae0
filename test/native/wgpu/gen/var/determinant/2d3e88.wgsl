// fn determinant(mat<4, 4, f64>) -> f64
fn determinant_2d3e88() {
  var arg_0 = mat4x4<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = determinant(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_2d3e88();
}
