// fn subgroupBroadcast(value: u64, @const sourceLaneIndex: i32) -> u64
fn subgroupBroadcast_8093c3() {
  var arg_0 = 1lu;
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_8093c3();
}
