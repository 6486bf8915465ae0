@group(0) @binding(0) var arg_0: texture_storage_1d<r32sint, atomic>;

// fn textureAtomicXor(texture: texture_storage_1d<r32sint, atomic>, coords: u32, value: i32)
fn textureAtomicXor_03cb5a() {
  var arg_1 = 1u;
  var arg_2 = 1i;
  textureAtomicXor(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicXor_03cb5a();
}
