@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, write>;

// fn textureNumLayers(texture: texture_storage_2d_array<rgba32float, write>) -> u32
fn textureNumLayers_d75a0b() {
  var res = textureNumLayers(arg_0);
}

@fragment
fn fragment_main() {
  textureNumLayers_d75a0b();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_d75a0b();
}
