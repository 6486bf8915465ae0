@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, read>;

// fn textureNumLayers(texture: texture_storage_2d_array<r32uint, read>) -> u32
fn textureNumLayers_5f20d1() {
  var res = textureNumLayers(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLayers_5f20d1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLayers_5f20d1();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_5f20d1();
}
