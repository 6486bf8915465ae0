// fn subgroupBroadcastFirst(value: vec<4, u64>) -> vec<4, u64>
fn subgroupBroadcastFirst_858908() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_858908();
}
