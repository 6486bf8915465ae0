@group(0) @binding(0) var arg_0: texture_depth_multisampled_2d;

// fn textureLoad(texture: texture_depth_multisampled_2d, coords: vec2<i32>, sample_index: u32) -> f32
fn textureLoad_6925bc() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1u;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_6925bc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_6925bc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_6925bc();
}
