@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, write>;

// fn textureStore(texture: texture_storage_1d<r32uint, write>, coords: i32, value: vec4<u32>)
fn textureStore_102722() {
  textureStore(arg_0, 1i, vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  textureStore_102722();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_102722();
}
