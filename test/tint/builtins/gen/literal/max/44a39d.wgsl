// fn max(f32, f32) -> f32
fn max_44a39d() {
  var res = max(1.f, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_44a39d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_44a39d();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_44a39d();
}
