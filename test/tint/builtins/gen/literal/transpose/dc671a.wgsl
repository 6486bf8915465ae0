// fn transpose(mat<4, 4, fa>) -> mat<4, 4, fa>
fn transpose_dc671a() {
  var res = transpose(mat4x4(1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_dc671a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_dc671a();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_dc671a();
}
