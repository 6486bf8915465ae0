// fn transpose(mat<3, 4, fa>) -> mat<4, 3, fa>
fn transpose_32dd64() {
  const arg_0 = mat3x4(1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1., 1.);
  var res = transpose(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_32dd64();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_32dd64();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_32dd64();
}
