@group(0) @binding(0) var arg_0: texture_storage_3d<r32uint, atomic>;

// fn textureAtomicAdd(texture: texture_storage_3d<r32uint, atomic>, coords: vec3<u32>, value: u32)
fn textureAtomicAdd_af2486() {
  var arg_1 = vec3<u32>(1u);
  var arg_2 = 1u;
  textureAtomicAdd(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicAdd_af2486();
}
