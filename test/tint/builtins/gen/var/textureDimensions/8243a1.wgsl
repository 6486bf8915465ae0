@group(0) @binding(0) var arg_0: texture_storage_3d<bgra8unorm, read_write>;

// fn textureDimensions(texture: texture_storage_3d<bgra8unorm, read_write>) -> vec3<u32>
fn textureDimensions_8243a1() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_8243a1();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_8243a1();
}
