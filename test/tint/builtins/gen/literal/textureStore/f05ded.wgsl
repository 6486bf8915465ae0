@group(0) @binding(0) var arg_0: texture_storage_2d_array<rg16sint, write>;

// fn textureStore(texture: texture_storage_2d_array<rg16sint, write>, coords: vec2<i32>, array_index: u32, value: vec4<i32>)
fn textureStore_f05ded() {
  textureStore(arg_0, vec2<i32>(1i), 1u, vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_f05ded();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_f05ded();
}
