@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read_write>;

// fn textureNumLayers(texture: texture_storage_2d_array<rgba32float, read_write>) -> u32
fn textureNumLayers_5ee8f2() {
  var res = textureNumLayers(arg_0);
}

@fragment
fn fragment_main() {
  textureNumLayers_5ee8f2();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumLayers_5ee8f2();
}
