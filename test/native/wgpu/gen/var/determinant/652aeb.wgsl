// fn determinant(mat<3, 3, f64>) -> f64
fn determinant_652aeb() {
  var arg_0 = mat3x3<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = determinant(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_652aeb();
}
