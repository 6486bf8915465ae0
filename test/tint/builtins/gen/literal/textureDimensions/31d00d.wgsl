@group(0) @binding(0) var arg_0: texture_storage_3d<r32uint, read_write>;

// fn textureDimensions(texture: texture_storage_3d<r32uint, read_write>) -> vec3<u32>
fn textureDimensions_31d00d() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_31d00d();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_31d00d();
}
