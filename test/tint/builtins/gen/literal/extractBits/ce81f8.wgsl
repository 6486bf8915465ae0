// fn extractBits(u32, u32, u32) -> u32
fn extractBits_ce81f8() {
  var res = extractBits(1u, 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  extractBits_ce81f8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  extractBits_ce81f8();
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_ce81f8();
}
