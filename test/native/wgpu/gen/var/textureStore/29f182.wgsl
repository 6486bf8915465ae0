@group(0) @binding(0) var arg_0: texture_storage_3d<r32uint, atomic>;

// fn textureStore(texture: texture_storage_3d<r32uint, atomic>, coords: vec3<u32>, value: vec4<u32>)
fn textureStore_29f182() {
  var arg_1 = vec3<u32>(1u);
  var arg_2 = vec4<u32>(1u);
  textureStore(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_29f182();
}
