@group(0) @binding(0) var arg_0: texture_storage_3d<rg16sint, write>;

// fn textureDimensions(texture: texture_storage_3d<rg16sint, write>) -> vec3<u32>
fn textureDimensions_903d59() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_903d59();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_903d59();
}
