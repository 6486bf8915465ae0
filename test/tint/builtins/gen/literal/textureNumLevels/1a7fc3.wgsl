@group(0) @binding(0) var arg_0: texture_1d<u32>;

// fn textureNumLevels(texture: texture_1d<u32>) -> u32
fn textureNumLevels_1a7fc3() {
  var res = textureNumLevels(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLevels_1a7fc3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLevels_1a7fc3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLevels_1a7fc3();
}
