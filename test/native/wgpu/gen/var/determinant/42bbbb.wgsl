// fn determinant(mat<2, 2, f64>) -> f64
fn determinant_42bbbb() {
  var arg_0 = mat2x2<f64>(1.lf, 1.lf, 1.lf, 1.lf);
  var res = determinant(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_42bbbb();
}
