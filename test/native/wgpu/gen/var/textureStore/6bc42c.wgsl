@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, atomic>;

// fn textureStore(texture: texture_storage_1d<r32uint, atomic>, coords: i32, value: vec4<u32>)
fn textureStore_6bc42c() {
  var arg_1 = 1i;
  var arg_2 = vec4<u32>(1u);
  textureStore(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_6bc42c();
}
