// fn pack4xU8Clamp(vec4<u32>) -> u32
fn pack4xU8Clamp_6b8c1b() {
  var res = pack4xU8Clamp(vec4<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pack4xU8Clamp_6b8c1b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pack4xU8Clamp_6b8c1b();
}

@compute @workgroup_size(1)
fn compute_main() {
  pack4xU8Clamp_6b8c1b();
}
