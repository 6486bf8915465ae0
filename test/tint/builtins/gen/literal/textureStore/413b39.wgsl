@group(0) @binding(0) var arg_0: texture_storage_3d<rg16sint, write>;

// fn textureStore(texture: texture_storage_3d<rg16sint, write>, coords: vec3<u32>, value: vec4<i32>)
fn textureStore_413b39() {
  textureStore(arg_0, vec3<u32>(1u), vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_413b39();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_413b39();
}
