@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, read_write>;

// fn textureDimensions(texture: texture_storage_1d<r32uint, read_write>) -> u32
fn textureDimensions_9944d5() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_9944d5();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_9944d5();
}
