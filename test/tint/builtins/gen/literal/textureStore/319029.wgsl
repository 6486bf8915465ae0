@group(0) @binding(0) var arg_0: texture_storage_2d_array<bgra8unorm, write>;

// fn textureStore(texture: texture_storage_2d_array<bgra8unorm, write>, coords: vec2<i32>, array_index: i32, value: vec4<f32>)
fn textureStore_319029() {
  textureStore(arg_0, vec2<i32>(1i), 1i, vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_319029();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_319029();
}
