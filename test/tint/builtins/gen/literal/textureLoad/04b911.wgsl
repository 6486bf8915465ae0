@group(0) @binding(0) var arg_0: texture_depth_2d_array;

// fn textureLoad(texture: texture_depth_2d_array, coords: vec2<u32>, array_index: i32, level: u32) -> f32
fn textureLoad_04b911() {
  var res = textureLoad(arg_0, vec2<u32>(1u), 1i, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_04b911();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_04b911();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_04b911();
}
