@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba8unorm, read>;

// fn textureNumLayers(texture: texture_storage_2d_array<rgba8unorm, read>) -> u32
fn textureNumLayers_3eff89() {
  var res = textureNumLayers(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLayers_3eff89();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLayers_3eff89();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_3eff89();
}
