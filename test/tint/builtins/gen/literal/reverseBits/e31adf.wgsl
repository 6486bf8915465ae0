// fn reverseBits(u32) -> u32
fn reverseBits_e31adf() {
  var res = reverseBits(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reverseBits_e31adf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reverseBits_e31adf();
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_e31adf();
}
