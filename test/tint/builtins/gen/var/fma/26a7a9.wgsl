// fn fma(vec<2, f32>, vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn fma_26a7a9() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = vec2<f32>(1.f);
  var arg_2 = vec2<f32>(1.f);
  var res = fma(arg_0, arg_1, arg_2);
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
