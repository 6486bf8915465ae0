enable wgpu_int16;

// fn subgroupBroadcast(value: i16, @const sourceLaneIndex: u32) -> i16
fn subgroupBroadcast_1d8c8c() {
  var arg_0 = i16(1);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_1d8c8c();
}
