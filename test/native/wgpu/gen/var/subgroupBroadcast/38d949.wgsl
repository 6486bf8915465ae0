enable wgpu_int16;

// fn subgroupBroadcast(value: u16, @const sourceLaneIndex: u32) -> u16
fn subgroupBroadcast_38d949() {
  var arg_0 = u16(1);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_38d949();
}
