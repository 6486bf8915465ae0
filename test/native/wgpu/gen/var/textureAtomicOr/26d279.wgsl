@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, atomic>;

// fn textureAtomicOr(texture: texture_storage_2d_array<r32uint, atomic>, coords: vec2<i32>, array_index: u32, value: u32)
fn textureAtomicOr_26d279() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1u;
  var arg_3 = 1u;
  textureAtomicOr(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicOr_26d279();
}
