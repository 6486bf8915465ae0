// fn clamp(f32, f32, f32) -> f32
fn clamp_2bd567() {
  var res = clamp(1.f, 1.f, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_2bd567();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_2bd567();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_2bd567();
}
