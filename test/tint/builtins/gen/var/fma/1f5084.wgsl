// fn fma(vec<2, fa>, vec<2, fa>, vec<2, fa>) -> vec<2, fa>
fn fma_1f5084() {
  const arg_0 = vec2(1.);
  const arg_1 = vec2(1.);
  const arg_2 = vec2(1.);
  var res = fma(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_1f5084();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_1f5084();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_1f5084();
}
