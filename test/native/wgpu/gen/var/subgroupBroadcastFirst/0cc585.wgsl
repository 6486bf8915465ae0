// fn subgroupBroadcastFirst(value: vec<4, i64>) -> vec<4, i64>
fn subgroupBroadcastFirst_0cc585() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_0cc585();
}
