// fn reverseBits(i32) -> i32
fn reverseBits_7c4269() {
  var arg_0 = 1i;
  var res = reverseBits(arg_0);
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
