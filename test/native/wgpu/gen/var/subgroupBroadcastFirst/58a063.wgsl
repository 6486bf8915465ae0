enable wgpu_int16;

// fn subgroupBroadcastFirst(value: u16) -> u16
fn subgroupBroadcastFirst_58a063() {
  var arg_0 = u16(1);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_58a063();
}
