// fn log2(f32) -> f32
fn log2_4036ed() {
  var res = log2(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log2_4036ed();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log2_4036ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  log2_4036ed();
}
