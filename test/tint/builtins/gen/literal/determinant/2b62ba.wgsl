// fn determinant(mat<3, 3, f32>) -> f32
fn determinant_2b62ba() {
  var res = determinant(mat3x3<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  determinant_2b62ba();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  determinant_2b62ba();
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_2b62ba();
}
