@group(0) @binding(0) var arg_0: texture_storage_3d<r32sint, atomic>;

// fn textureAtomicMin(texture: texture_storage_3d<r32sint, atomic>, coords: vec3<i32>, value: i32)
fn textureAtomicMin_aaaf32() {
  var arg_1 = vec3<i32>(1i);
  var arg_2 = 1i;
  textureAtomicMin(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMin_aaaf32();
}
