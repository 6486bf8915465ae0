@group(0) @binding(0) var arg_0: texture_storage_3d<bgra8unorm, write>;

// fn textureDimensions(texture: texture_storage_3d<bgra8unorm, write>) -> vec3<u32>
fn textureDimensions_5b4b10() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_5b4b10();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_5b4b10();
}
