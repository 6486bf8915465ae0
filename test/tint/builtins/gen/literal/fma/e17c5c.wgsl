// fn fma(vec<3, f32>, vec<3, f32>, vec<3, f32>) -> vec<3, f32>
fn fma_e17c5c() {
  var res = fma(vec3<f32>(1.f), vec3<f32>(1.f), vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_e17c5c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_e17c5c();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_e17c5c();
}
