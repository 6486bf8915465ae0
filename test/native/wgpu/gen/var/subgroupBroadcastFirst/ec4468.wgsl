// fn subgroupBroadcastFirst(value: vec<2, i64>) -> vec<2, i64>
fn subgroupBroadcastFirst_ec4468() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_ec4468();
}
