// fn extractBits(vec<2, i32>, u32, u32) -> vec<2, i32>
fn extractBits_a99a8d() {
  var res = extractBits(vec2<i32>(1i), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  extractBits_a99a8d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  extractBits_a99a8d();
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_a99a8d();
}
