// fn transpose(mat<4, 3, fa>) -> mat<3, 4, fa>
fn transpose_5c133c() {
  var res = transpose(mat4x3(1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_5c133c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_5c133c();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_5c133c();
}
