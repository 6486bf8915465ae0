// fn subgroupBroadcast(value: i64, @const sourceLaneIndex: i32) -> i64
fn subgroupBroadcast_207047() {
  var arg_0 = 1li;
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_207047();
}
