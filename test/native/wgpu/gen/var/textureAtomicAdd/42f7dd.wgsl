@group(0) @binding(0) var arg_0: texture_storage_1d<r32sint, atomic>;

// fn textureAtomicAdd(texture: texture_storage_1d<r32sint, atomic>, coords: u32, value: i32)
fn textureAtomicAdd_42f7dd() {
  var arg_1 = 1u;
  var arg_2 = 1i;
  textureAtomicAdd(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureAtomicAdd_42f7dd();
}
