@group(0) @binding(0) var arg_0: texture_storage_1d<bgra8unorm, write>;

// fn textureStore(texture: texture_storage_1d<bgra8unorm, write>, coords: i32, value: vec4<f32>)
fn textureStore_e0b666() {
  textureStore(arg_0, 1i, vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_e0b666();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_e0b666();
}
