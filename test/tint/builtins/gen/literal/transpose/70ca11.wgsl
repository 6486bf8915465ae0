// fn transpose(mat<2, 3, fa>) -> mat<3, 2, fa>
fn transpose_70ca11() {
  var res = transpose(mat2x3(1., 1., 1., 1., 1., 1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  transpose_70ca11();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  transpose_70ca11();
}

@compute @workgroup_size(1)
fn compute_main() {
  transpose_70ca11();
}
