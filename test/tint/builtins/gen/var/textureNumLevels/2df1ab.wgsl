@group(0) @binding(0) var arg_0: texture_cube<f32>;

// fn textureNumLevels(texture: texture_cube<f32>) -> u32
fn textureNumLevels_2df1ab() {
  var res = textureNumLevels(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLevels_2df1ab();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLevels_2df1ab();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLevels_2df1ab();
}
