enable subgroups;

// fn subgroupBroadcastFirst(value: vec<2, u32>) -> vec<2, u32>
fn subgroupBroadcastFirst_1d9530() {
  var res = subgroupBroadcastFirst(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_1d9530();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_1d9530();
}
