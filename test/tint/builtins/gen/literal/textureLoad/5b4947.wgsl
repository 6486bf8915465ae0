@group(0) @binding(0) var arg_0: texture_storage_3d<bgra8unorm, read_write>;

// fn textureLoad(texture: texture_storage_3d<bgra8unorm, read_write>, coords: vec3<i32>) -> vec4<f32>
fn textureLoad_5b4947() {
  var res = textureLoad(arg_0, vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  textureLoad_5b4947();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_5b4947();
}
