@group(0) @binding(0) var arg_0: texture_depth_multisampled_2d;

// fn textureLoad(texture: texture_depth_multisampled_2d, coords: vec2<u32>, sample_index: i32) -> f32
fn textureLoad_fcd23d() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_fcd23d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_fcd23d();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_fcd23d();
}
