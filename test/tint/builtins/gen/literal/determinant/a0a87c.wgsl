// fn determinant(mat<4, 4, f32>) -> f32
fn determinant_a0a87c() {
  var res = determinant(mat4x4<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  determinant_a0a87c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  determinant_a0a87c();
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_a0a87c();
}
