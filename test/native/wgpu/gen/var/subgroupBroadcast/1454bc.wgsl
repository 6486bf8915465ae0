enable wgpu_int16;

// fn subgroupBroadcast(value: vec<2, i16>, @const sourceLaneIndex: i32) -> vec<2, i16>
fn subgroupBroadcast_1454bc() {
  var arg_0 = vec2<i16>(i16(1));
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_1454bc();
}
