@group(0) @binding(0) var arg_0: texture_storage_2d_array<rg16sint, write>;

// fn textureStore(texture: texture_storage_2d_array<rg16sint, write>, coords: vec2<u32>, array_index: i32, value: vec4<i32>)
fn textureStore_66e8b3() {
  textureStore(arg_0, vec2<u32>(1u), 1i, vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_66e8b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_66e8b3();
}
