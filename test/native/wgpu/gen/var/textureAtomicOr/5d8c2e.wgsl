@group(0) @binding(0) var arg_0: texture_storage_2d<r32sint, atomic>;

// fn textureAtomicOr(texture: texture_storage_2d<r32sint, atomic>, coords: vec2<i32>, value: i32)
fn textureAtomicOr_5d8c2e() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1i;
  textureAtomicOr(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicOr_5d8c2e();
}
