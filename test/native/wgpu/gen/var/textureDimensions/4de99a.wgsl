@group(0) @binding(0) var arg_0: texture_storage_1d<r64uint, atomic>;

// fn textureDimensions(texture: texture_storage_1d<r64uint, atomic>) -> u32
fn textureDimensions_4de99a() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_4de99a();
}
