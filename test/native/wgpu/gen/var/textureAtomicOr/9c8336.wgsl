@group(0) @binding(0) var arg_0: texture_storage_3d<r32sint, atomic>;

// fn textureAtomicOr(texture: texture_storage_3d<r32sint, atomic>, coords: vec3<i32>, value: i32)
fn textureAtomicOr_9c8336() {
  var arg_1 = vec3<i32>(1i);
  var arg_2 = 1i;
  textureAtomicOr(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicOr_9c8336();
}
