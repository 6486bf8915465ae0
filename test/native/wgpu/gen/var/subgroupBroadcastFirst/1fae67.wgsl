// fn subgroupBroadcastFirst(value: vec<3, u64>) -> vec<3, u64>
fn subgroupBroadcastFirst_1fae67() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_1fae67();
}
