enable wgpu_int16;

// fn subgroupBroadcastFirst(value: vec<2, i16>) -> vec<2, i16>
fn subgroupBroadcastFirst_7da3ed() {
  var arg_0 = vec2<i16>(i16(1));
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_7da3ed();
}
