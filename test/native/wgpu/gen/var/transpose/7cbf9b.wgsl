// fn transpose(mat<2, 2, f64>) -> mat<2, 2, f64>
fn transpose_7cbf9b() {
  var arg_0 = mat2x2<f64>(1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_7cbf9b();
}
