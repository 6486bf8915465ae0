@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, write>;

// fn textureStore(texture: texture_storage_2d_array<r32uint, write>, coords: vec2<i32>, array_index: i32, value: vec4<u32>)
fn textureStore_38e8d7() {
  textureStore(arg_0, vec2<i32>(1i), 1i, vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  textureStore_38e8d7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_38e8d7();
}
