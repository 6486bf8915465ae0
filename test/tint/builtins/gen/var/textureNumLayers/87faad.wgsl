@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, write>;

// fn textureNumLayers(texture: texture_storage_2d_array<r32uint, write>) -> u32
fn textureNumLayers_87faad() {
  var res = textureNumLayers(arg_0);
}

@fragment
fn fragment_main() {
  textureNumLayers_87faad();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_87faad();
}
