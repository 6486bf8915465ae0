// fn determinant(mat<2, 2, fa>) -> fa
fn determinant_1bf6e7() {
  const arg_0 = mat2x2(1., 1., 1., 1.);
  var res = determinant(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  determinant_1bf6e7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  determinant_1bf6e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  determinant_1bf6e7();
}
