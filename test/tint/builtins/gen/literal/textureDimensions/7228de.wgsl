@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, write>;

// fn textureDimensions(texture: texture_storage_1d<r32uint, write>) -> u32
fn textureDimensions_7228de() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_7228de();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_7228de();
}
