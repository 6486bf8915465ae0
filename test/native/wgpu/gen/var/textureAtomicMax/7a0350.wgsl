@group(0) @binding(0) var arg_0: texture_storage_1d<r32sint, atomic>;

// fn textureAtomicMax(texture: texture_storage_1d<r32sint, atomic>, coords: i32, value: i32)
fn textureAtomicMax_7a0350() {
  var arg_1 = 1i;
  var arg_2 = 1i;
  textureAtomicMax(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMax_7a0350();
}
