@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, write>;

// fn textureStore(texture: texture_storage_2d_array<r64uint, write>, coords: vec2<i32>, array_index: u32, value: vec4<u64>)
fn textureStore_ec4259() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1u;
  var arg_3 = vec4<u64>(1lu);
  textureStore(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_ec4259();
}
