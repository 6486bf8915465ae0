@group(0) @binding(0) var arg_0: texture_storage_1d<rg16sint, write>;

// fn textureDimensions(texture: texture_storage_1d<rg16sint, write>) -> u32
fn textureDimensions_ee1743() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_ee1743();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_ee1743();
}
