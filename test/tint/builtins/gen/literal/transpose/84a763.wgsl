// fn transpose(mat<2, 4, fa>) -> mat<4, 2, fa>
fn transpose_84a763() {
  var res = transpose(mat2x4(1., 1., 1., 1., 1., 1., 1., 1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_84a763();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_84a763();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_84a763();
}
