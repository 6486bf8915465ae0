enable subgroups;

// fn subgroupBroadcast(value: vec<3, f32>, @const sourceLaneIndex: u32) -> vec<3, f32>
fn subgroupBroadcast_912ff5() {
  var arg_0 = vec3<f32>(1.f);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_912ff5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_912ff5();
}
