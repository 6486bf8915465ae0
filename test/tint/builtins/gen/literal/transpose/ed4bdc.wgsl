// fn transpose(mat<3, 2, f32>) -> mat<2, 3, f32>
fn transpose_ed4bdc() {
  var res = transpose(mat3x2<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_ed4bdc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_ed4bdc();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_ed4bdc();
}
