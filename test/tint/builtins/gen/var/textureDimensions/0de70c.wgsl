@group(0) @binding(0) var arg_0: texture_storage_3d<rgba8unorm, read_write>;

// fn textureDimensions(texture: texture_storage_3d<rgba8unorm, read_write>) -> vec3<u32>
fn textureDimensions_0de70c() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_0de70c();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_0de70c();
}
