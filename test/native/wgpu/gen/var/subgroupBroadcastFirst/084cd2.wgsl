enable wgpu_int16;

// fn subgroupBroadcastFirst(value: vec<3, u16>) -> vec<3, u16>
fn subgroupBroadcastFirst_084cd2() {
  var arg_0 = vec3<u16>(u16(1));
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_084cd2();
}
