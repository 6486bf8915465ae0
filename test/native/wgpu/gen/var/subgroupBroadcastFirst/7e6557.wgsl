enable wgpu_int16;

// fn subgroupBroadcastFirst(value: vec<3, i16>) -> vec<3, i16>
fn subgroupBroadcastFirst_7e6557() {
  var arg_0 = vec3<i16>(i16(1));
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_7e6557();
}
