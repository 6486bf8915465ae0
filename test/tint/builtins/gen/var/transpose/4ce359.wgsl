// fn transpose(mat<2, 4, f32>) -> mat<4, 2, f32>
fn transpose_4ce359() {
  var arg_0 = mat2x4<f32>(1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f, 1.f);
  var res = transpose(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_4ce359();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_4ce359();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_4ce359();
}
