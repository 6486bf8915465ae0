enable subgroups;

// fn subgroupBroadcast(value: vec<3, u32>, @const sourceLaneIndex: u32) -> vec<3, u32>
fn subgroupBroadcast_34fa3d() {
  var arg_0 = vec3<u32>(1u);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_34fa3d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_34fa3d();
}
