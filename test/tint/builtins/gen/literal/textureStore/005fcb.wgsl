@group(0) @binding(0) var arg_0: texture_storage_1d<rg16sint, write>;

// fn textureStore(texture: texture_storage_1d<rg16sint, write>, coords: i32, value: vec4<i32>)
fn textureStore_005fcb() {
  textureStore(arg_0, 1i, vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_005fcb();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_005fcb();
}
