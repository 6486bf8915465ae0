enable wgpu_int16;

// fn subgroupBroadcastFirst(value: vec<4, i16>) -> vec<4, i16>
fn subgroupBroadcastFirst_6ff4de() {
  var arg_0 = vec4<i16>(i16(1));
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_6ff4de();
}
