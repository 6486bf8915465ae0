// fn transpose(mat<3, 4, f32>) -> mat<4, 3, f32>
fn transpose_d8f8ba() {
  var res = transpose(mat3x4<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_d8f8ba();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_d8f8ba();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_d8f8ba();
}
