enable wgpu_int16;

// fn subgroupBroadcastFirst(value: i16) -> i16
fn subgroupBroadcastFirst_3483a6() {
  var arg_0 = i16(1);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_3483a6();
}
