@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32sint, atomic>;

// fn textureAtomicOr(texture: texture_storage_2d_array<r32sint, atomic>, coords: vec2<u32>, array_index: i32, value: i32)
fn textureAtomicOr_0ec6b8() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  var arg_3 = 1i;
  textureAtomicOr(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicOr_0ec6b8();
}
