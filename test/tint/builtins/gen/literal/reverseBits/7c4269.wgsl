// fn reverseBits(i32) -> i32
fn reverseBits_7c4269() {
  var res = reverseBits(1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reverseBits_7c4269();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reverseBits_7c4269();
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_7c4269();
}
