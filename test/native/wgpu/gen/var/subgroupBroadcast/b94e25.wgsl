// fn subgroupBroadcast(value: i64, @const sourceLaneIndex: u32) -> i64
fn subgroupBroadcast_b94e25() {
  var arg_0 = 1li;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_b94e25();
}
