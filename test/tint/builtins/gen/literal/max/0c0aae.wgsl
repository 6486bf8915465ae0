// fn max(u32, u32) -> u32
fn max_0c0aae() {
  var res = max(1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_0c0aae();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_0c0aae();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_0c0aae();
}
