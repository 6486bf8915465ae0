@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read>;

// fn textureNumLayers(texture: texture_storage_2d_array<rgba32float, read>) -> u32
fn textureNumLayers_0fe8dc() {
  var res = textureNumLayers(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumLayers_0fe8dc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumLayers_0fe8dc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_0fe8dc();
}
