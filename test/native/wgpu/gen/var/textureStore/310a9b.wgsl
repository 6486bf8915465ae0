@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, atomic>;

// fn textureStore(texture: texture_storage_2d_array<r64uint, atomic>, coords: vec2<u32>, array_index: i32, value: vec4<u64>)
fn textureStore_310a9b() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  var arg_3 = vec4<u64>(1lu);
  textureStore(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_310a9b();
}
