@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32sint, atomic>;

// fn textureAtomicXor(texture: texture_storage_2d_array<r32sint, atomic>, coords: vec2<i32>, array_index: i32, value: i32)
fn textureAtomicXor_8c8855() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1i;
  var arg_3 = 1i;
  textureAtomicXor(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicXor_8c8855();
}
