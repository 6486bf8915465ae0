@group(0) @binding(0) var arg_0: texture_storage_3d<r64uint, write>;

// fn textureStore(texture: texture_storage_3d<r64uint, write>, coords: vec3<u32>, value: vec4<u64>)
fn textureStore_71f56a() {
  var arg_1 = vec3<u32>(1u);
  var arg_2 = vec4<u64>(1lu);
  textureStore(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_71f56a();
}
