// fn transpose(mat<4, 4, f32>) -> mat<4, 4, f32>
fn transpose_c1b600() {
  var res = transpose(mat4x4<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_c1b600();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_c1b600();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_c1b600();
}
