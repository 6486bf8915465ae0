enable subgroups;

// fn subgroupBroadcastFirst(value: vec<2, i32>) -> vec<2, i32>
fn subgroupBroadcastFirst_85b351() {
  var res = subgroupBroadcastFirst(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_85b351();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_85b351();
}
