@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba8unorm, write>;

// fn textureNumLayers(texture: texture_storage_2d_array<rgba8unorm, write>) -> u32
fn textureNumLayers_8dbf23() {
  var res = textureNumLayers(arg_0);
}

@fragment
fn fragment_main() {
  textureNumLayers_8dbf23();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_8dbf23();
}
