// fn subgroupBroadcast(value: u64, @const sourceLaneIndex: u32) -> u64
fn subgroupBroadcast_2a0555() {
  var arg_0 = 1lu;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_2a0555();
}
