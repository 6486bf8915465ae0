// fn transpose(mat<2, 2, fa>) -> mat<2, 2, fa>
fn transpose_7eb2c5() {
  const arg_0 = mat2x2(1., 1., 1., 1.);
  var res = transpose(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_7eb2c5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_7eb2c5();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_7eb2c5();
}
