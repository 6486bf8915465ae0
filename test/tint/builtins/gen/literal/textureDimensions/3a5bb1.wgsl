@group(0) @binding(0) var arg_0: texture_storage_3d<rgba32float, write>;

// fn textureDimensions(texture: texture_storage_3d<rgba32float, write>) -> vec3<u32>
fn textureDimensions_3a5bb1() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_3a5bb1();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_3a5bb1();
}
