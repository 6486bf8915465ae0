@group(0) @binding(0) var arg_0: texture_storage_2d_array<rg16sint, write>;

// fn textureNumLayers(texture: texture_storage_2d_array<rg16sint, write>) -> u32
fn textureNumLayers_d47a3a() {
  var res = textureNumLayers(arg_0);
}

@fragment
fn fragment_main() {
  textureNumLayers_d47a3a();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_d47a3a();
}
