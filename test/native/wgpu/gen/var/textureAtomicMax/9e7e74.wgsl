@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, atomic>;

// fn textureAtomicMax(texture: texture_storage_1d<r32uint, atomic>, coords: u32, value: u32)
fn textureAtomicMax_9e7e74() {
  var arg_1 = 1u;
  var arg_2 = 1u;
  textureAtomicMax(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMax_9e7e74();
}
