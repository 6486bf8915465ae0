@group(0) @binding(0) var arg_0: texture_storage_1d<r64uint, read>;

// fn textureDimensions(texture: texture_storage_1d<r64uint, read>) -> u32
fn textureDimensions_efa868() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_efa868();
}
