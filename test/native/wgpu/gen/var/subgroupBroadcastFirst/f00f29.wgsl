enable wgpu_int16;

// fn subgroupBroadcastFirst(value: vec<2, u16>) -> vec<2, u16>
fn subgroupBroadcastFirst_f00f29() {
  var arg_0 = vec2<u16>(u16(1));
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_f00f29();
}
