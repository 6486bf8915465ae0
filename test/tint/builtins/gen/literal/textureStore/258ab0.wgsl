@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba8unorm, write>;

// fn textureStore(texture: texture_storage_2d_array<rgba8unorm, write>, coords: vec2<u32>, array_index: i32, value: vec4<f32>)
fn textureStore_258ab0() {
  textureStore(arg_0, vec2<u32>(1u), 1i, vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_258ab0();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_258ab0();
}
