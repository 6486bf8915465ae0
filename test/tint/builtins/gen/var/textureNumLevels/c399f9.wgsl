@group(0) @binding(0) var arg_0: texture_1d<f32>;

// fn textureNumLevels(texture: texture_1d<f32>) -> u32
fn textureNumLevels_c399f9() {
  var res = textureNumLevels(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLevels_c399f9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLevels_c399f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLevels_c399f9();
}
