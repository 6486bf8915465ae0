// fn fma(vec<2, f32>, vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn fma_26a7a9() {
  var res = fma(vec2<f32>(1.f), vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_26a7a9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_26a7a9();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_26a7a9();
}
