// fn transpose(mat<3, 4, f64>) -> mat<4, 3, f64>
fn transpose_19a155() {
  var arg_0 = mat3x4<f64>(1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf, 1.lf);
  var res = transpose(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_19a155();
}
