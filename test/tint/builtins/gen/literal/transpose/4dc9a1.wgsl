// fn transpose(mat<2, 3, f32>) -> mat<3, 2, f32>
fn transpose_4dc9a1() {
  var res = transpose(mat2x3<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_4dc9a1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_4dc9a1();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_4dc9a1();
}
