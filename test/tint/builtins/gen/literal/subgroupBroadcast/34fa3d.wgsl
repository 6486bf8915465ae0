enable subgroups;

// fn subgroupBroadcast(value: vec<3, u32>, @const sourceLaneIndex: u32) -> vec<3, u32>
fn subgroupBroadcast_34fa3d() {
  var res = subgroupBroadcast(vec3<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_34fa3d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_34fa3d();
}
