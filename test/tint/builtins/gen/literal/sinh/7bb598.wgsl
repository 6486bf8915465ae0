// fn sinh(f32) -> f32
fn sinh_7bb598() {
  var res = sinh(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sinh_7bb598();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sinh_7bb598();
}

@compute @workgroup_size(1)
fn compute_main() {
  sinh_7bb598();
}
