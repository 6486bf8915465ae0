@group(0) @binding(0) var arg_0: texture_depth_multisampled_2d;

// fn textureLoad(texture: texture_depth_multisampled_2d, coords: vec2<i32>, sample_index: i32) -> f32
fn textureLoad_6273b1() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_6273b1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_6273b1();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_6273b1();
}
