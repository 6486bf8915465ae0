// fn transpose(mat<4, 2, fa>) -> mat<2, 4, fa>
fn transpose_553e90() {
  const arg_0 = mat4x2(1., 1., 1., 1., 1., 1., 1., 1.);
  var res = transpose(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_553e90();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_553e90();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_553e90();
}
