@group(0) @binding(0) var arg_0: texture_storage_3d<r32sint, atomic>;

// fn textureAtomicMin(texture: texture_storage_3d<r32sint, atomic>, coords: vec3<u32>, value: i32)
fn textureAtomicMin_6a8a85() {
  var arg_1 = vec3<u32>(1u);
  var arg_2 = 1i;
  textureAtomicMin(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMin_6a8a85();
}
