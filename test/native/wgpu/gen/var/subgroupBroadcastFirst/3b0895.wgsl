enable wgpu_int16;

// fn subgroupBroadcastFirst(value: vec<4, u16>) -> vec<4, u16>
fn subgroupBroadcastFirst_3b0895() {
  var arg_0 = vec4<u16>(u16(1));
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_3b0895();
}
