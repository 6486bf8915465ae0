@group(0) @binding(0) var arg_0: texture_storage_1d<r64uint, atomic>;

// fn textureAtomicMax(texture: texture_storage_1d<r64uint, atomic>, coords: i32, value: u64)
fn textureAtomicMax_24c4c5() {
  var arg_1 = 1i;
  var arg_2 = 1lu;
  textureAtomicMax(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMax_24c4c5();
}
