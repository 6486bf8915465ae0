@group(0) @binding(0) var arg_0: texture_storage_1d<rgba8unorm, write>;

// fn textureDimensions(texture: texture_storage_1d<rgba8unorm, write>) -> u32
fn textureDimensions_3af3e7() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_3af3e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_3af3e7();
}
