enable wgpu_int16;

// fn subgroupBroadcast(value: vec<3, i16>, @const sourceLaneIndex: u32) -> vec<3, i16>
fn subgroupBroadcast_b84254() {
  var arg_0 = vec3<i16>(i16(1));
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_b84254();
}
