@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, atomic>;

// fn textureNumLayers(texture: texture_storage_2d_array<r32uint, atomic>) -> u32
fn textureNumLayers_fb18ed() {
  var res = textureNumLayers(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_fb18ed();
}
