@group(0) @binding(0) var arg_0: texture_depth_cube_array;

// fn textureNumLevels(texture: texture_depth_cube_array) -> u32
fn textureNumLevels_2bea6c() {
  var res = textureNumLevels(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLevels_2bea6c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLevels_2bea6c();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLevels_2bea6c();
}
