@group(0) @binding(0) var arg_0: texture_storage_3d<r64uint, atomic>;

// fn textureAtomicMax(texture: texture_storage_3d<r64uint, atomic>, coords: vec3<u32>, value: u64)
fn textureAtomicMax_b4f6a3() {
  var arg_1 = vec3<u32>(1u);
  var arg_2 = 1lu;
  textureAtomicMax(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMax_b4f6a3();
}
