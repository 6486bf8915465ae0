// fn fma(f32, f32, f32) -> f32
fn fma_c10ba3() {
  var res = fma(1.f, 1.f, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_c10ba3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_c10ba3();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_c10ba3();
}
