@group(0) @binding(0) var arg_0: texture_depth_2d_array;

// fn textureLoad(texture: texture_depth_2d_array, coords: vec2<i32>, array_index: u32, level: i32) -> f32
fn textureLoad_c16e00() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1u, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_c16e00();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_c16e00();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_c16e00();
}
