@group(0) @binding(0) var arg_0: texture_storage_2d<r32uint, atomic>;

// fn textureAtomicMin(texture: texture_storage_2d<r32uint, atomic>, coords: vec2<i32>, value: u32)
fn textureAtomicMin_348266() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1u;
  textureAtomicMin(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicMin_348266();
}
