// fn fma(vec<4, f32>, vec<4, f32>, vec<4, f32>) -> vec<4, f32>
fn fma_6a3283() {
  var res = fma(vec4<f32>(1.f), vec4<f32>(1.f), vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_6a3283();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_6a3283();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_6a3283();
}
