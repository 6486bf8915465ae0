@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, read_write>;

// fn textureStore(texture: texture_storage_2d_array<r32uint, read_write>, coords: vec2<u32>, array_index: u32, value: vec4<u32>)
fn textureStore_abdd21() {
  textureStore(arg_0, vec2<u32>(1u), 1u, vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  textureStore_abdd21();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_abdd21();
}
