// fn transpose(mat<2, 2, f32>) -> mat<2, 2, f32>
fn transpose_31d679() {
  var res = transpose(mat2x2<f32>(1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_31d679();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_31d679();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_31d679();
}
