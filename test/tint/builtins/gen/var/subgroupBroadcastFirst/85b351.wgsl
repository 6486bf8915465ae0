enable subgroups;

// fn subgroupBroadcastFirst(value: vec<2, i32>) -> vec<2, i32>
fn subgroupBroadcastFirst_85b351() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_85b351();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_85b351();
}
