@group(0) @binding(0) var arg_0: texture_storage_1d<bgra8unorm, write>;

// fn textureStore(texture: texture_storage_1d<bgra8unorm, write>, coords: u32, value: vec4<f32>)
fn textureStore_c9d780() {
  var arg_1 = 1u;
  var arg_2 = vec4<f32>(1.f);
  textureStore(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureStore_c9d780();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_c9d780();
}
