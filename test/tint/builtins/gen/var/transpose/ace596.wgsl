// fn transpose(mat<3, 2, fa>) -> mat<2, 3, fa>
fn transpose_ace596() {
  const arg_0 = mat3x2(1., 1., 1., 1., 1., 1.);
  var res = transpose(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_ace596();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_ace596();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_ace596();
}
