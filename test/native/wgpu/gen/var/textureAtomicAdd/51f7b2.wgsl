@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, atomic>;

// fn textureAtomicAdd(texture: texture_storage_2d_array<r32uint, atomic>, coords: vec2<u32>, array_index: i32, value: u32)
fn textureAtomicAdd_51f7b2() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  var arg_3 = 1u;
  textureAtomicAdd(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicAdd_51f7b2();
}
