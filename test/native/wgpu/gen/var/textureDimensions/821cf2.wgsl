@group(0) @binding(0) var arg_0: texture_storage_3d<r64uint, read>;

// fn textureDimensions(texture: texture_storage_3d<r64uint, read>) -> vec3<u32>
fn textureDimensions_821cf2() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_821cf2();
}
