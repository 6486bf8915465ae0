enable subgroups;

// fn subgroupBroadcast(value: vec<3, f32>, @const sourceLaneIndex: u32) -> vec<3, f32>
fn subgroupBroadcast_912ff5() {
  var res = subgroupBroadcast(vec3<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_912ff5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_912ff5();
}
