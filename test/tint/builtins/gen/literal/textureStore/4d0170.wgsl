@group(0) @binding(0) var arg_0: texture_storage_3d<rg16sint, read_write>;

// fn textureStore(texture: texture_storage_3d<rg16sint, read_write>, coords: vec3<i32>, value: vec4<i32>)
fn textureStore_4d0170() {
  textureStore(arg_0, vec3<i32>(1i), vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_4d0170();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_4d0170();
}
