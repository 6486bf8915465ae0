@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, atomic>;

// fn textureAtomicMin(texture: texture_storage_2d_array<r64uint, atomic>, coords: vec2<i32>, array_index: i32, value: u64)
fn textureAtomicMin_a019f8() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1i;
  var arg_3 = 1lu;
  textureAtomicMin(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMin_a019f8();
}
