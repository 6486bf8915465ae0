// fn subgroupBroadcastFirst(value: vec<2, u64>) -> vec<2, u64>
fn subgroupBroadcastFirst_e67449() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_e67449();
}
