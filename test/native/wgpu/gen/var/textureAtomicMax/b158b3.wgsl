@group(0) @binding(0) var arg_0: texture_storage_2d<r64uint, atomic>;

// fn textureAtomicMax(texture: texture_storage_2d<r64uint, atomic>, coords: vec2<u32>, value: u64)
fn textureAtomicMax_b158b3() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1lu;
  textureAtomicMax(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMax_b158b3();
}
