// fn subgroupBroadcastFirst(value: i64) -> i64
fn subgroupBroadcastFirst_8a97b0() {
  var arg_0 = 1li;
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_8a97b0();
}
