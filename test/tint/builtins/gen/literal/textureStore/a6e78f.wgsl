@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, write>;

// fn textureStore(texture: texture_storage_1d<r32uint, write>, coords: u32, value: vec4<u32>)
fn textureStore_a6e78f() {
  textureStore(arg_0, 1u, vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  textureStore_a6e78f();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_a6e78f();
}
