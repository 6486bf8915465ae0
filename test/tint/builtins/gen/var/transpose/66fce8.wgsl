// fn transpose(mat<3, 3, fa>) -> mat<3, 3, fa>
fn transpose_66fce8() {
  const arg_0 = mat3x3(1., 1., 1., 1., 1., 1., 1., 1., 1.);
  var res = transpose(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_66fce8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_66fce8();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_66fce8();
}
