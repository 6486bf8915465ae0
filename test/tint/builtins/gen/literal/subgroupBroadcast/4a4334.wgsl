enable subgroups;

// fn subgroupBroadcast(value: vec<2, u32>, @const sourceLaneIndex: u32) -> vec<2, u32>
fn subgroupBroadcast_4a4334() {
  var res = subgroupBroadcast(vec2<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_4a4334();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_4a4334();
}
