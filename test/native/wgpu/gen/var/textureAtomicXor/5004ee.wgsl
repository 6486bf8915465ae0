@group(0) @binding(0) var arg_0: texture_storage_2d<r32sint, atomic>;

// fn textureAtomicXor(texture: texture_storage_2d<r32sint, atomic>, coords: vec2<u32>, value: i32)
fn textureAtomicXor_5004ee() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  textureAtomicXor(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicXor_5004ee();
}
