@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, read_write>;

// fn textureNumLayers(texture: texture_storage_2d_array<r64uint, read_write>) -> u32
fn textureNumLayers_e1efe7() {
  var res = textureNumLayers(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_e1efe7();
}
