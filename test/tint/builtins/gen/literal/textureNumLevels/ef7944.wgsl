@group(0) @binding(0) var arg_0: texture_3d<f32>;

// fn textureNumLevels(texture: texture_3d<f32>) -> u32
fn textureNumLevels_ef7944() {
  var res = textureNumLevels(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLevels_ef7944();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLevels_ef7944();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLevels_ef7944();
}
