// fn subgroupBroadcastFirst(value: u64) -> u64
fn subgroupBroadcastFirst_5596bc() {
  var arg_0 = 1lu;
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_5596bc();
}
