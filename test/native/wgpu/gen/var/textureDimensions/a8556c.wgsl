@group(0) @binding(0) var arg_0: texture_storage_3d<r32uint, atomic>;

// fn textureDimensions(texture: texture_storage_3d<r32uint, atomic>) -> vec3<u32>
fn textureDimensions_a8556c() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_a8556c();
}
