// fn unpack2x16snorm(u32) -> vec2<f32>
fn unpack2x16snorm_b4aea6() {
  var res = unpack2x16snorm(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  unpack2x16snorm_b4aea6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  unpack2x16snorm_b4aea6();
}

@compute @workgroup_size(1)
fn compute_main() {
  unpack2x16snorm_b4aea6();
}
