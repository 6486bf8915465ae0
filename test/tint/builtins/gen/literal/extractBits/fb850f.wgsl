// fn extractBits(vec<4, i32>, u32, u32) -> vec<4, i32>
fn extractBits_fb850f() {
  var res = extractBits(vec4<i32>(1i), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  extractBits_fb850f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  extractBits_fb850f();
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_fb850f();
}
