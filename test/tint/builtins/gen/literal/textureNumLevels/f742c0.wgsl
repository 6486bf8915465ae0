@group(0) @binding(0) var arg_0: texture_1d<i32>;

// fn textureNumLevels(texture: texture_1d<i32>) -> u32
fn textureNumLevels_f742c0() {
  var res = textureNumLevels(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLevels_f742c0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLevels_f742c0();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLevels_f742c0();
}
