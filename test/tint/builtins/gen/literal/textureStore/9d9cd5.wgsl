@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, write>;

// fn textureStore(texture: texture_storage_2d_array<rgba32float, write>, coords: vec2<i32>, array_index: i32, value: vec4<f32>)
fn textureStore_9d9cd5() {
  textureStore(arg_0, vec2<i32>(1i), 1i, vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_9d9cd5();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_9d9cd5();
}
