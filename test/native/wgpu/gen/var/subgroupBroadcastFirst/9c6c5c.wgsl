// fn subgroupBroadcastFirst(value: vec<3, i64>) -> vec<3, i64>
fn subgroupBroadcastFirst_9c6c5c() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_9c6c5c();
}
