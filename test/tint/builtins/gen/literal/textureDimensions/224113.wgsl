@group(0) @binding(0) var arg_0: texture_storage_2d<rgba8unorm, write>;

// fn textureDimensions(texture: texture_storage_2d<rgba8unorm, write>) -> vec2<u32>
fn textureDimensions_224113() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_224113();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_224113();
}
