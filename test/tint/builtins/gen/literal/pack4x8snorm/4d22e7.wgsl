// fn pack4x8snorm(vec4<f32>) -> u32
fn pack4x8snorm_4d22e7() {
  var res = pack4x8snorm(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pack4x8snorm_4d22e7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pack4x8snorm_4d22e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  pack4x8snorm_4d22e7();
}
