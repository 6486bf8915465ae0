enable wgpu_int16;

// fn subgroupBroadcast(value: vec<4, u16>, @const sourceLaneIndex: i32) -> vec<4, u16>
fn subgroupBroadcast_f4bd8b() {
  var arg_0 = vec4<u16>(u16(1));
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_f4bd8b();
}
