enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, f32>) -> vec<3, f32>
fn subgroupBroadcastFirst_5c6962() {
  var res = subgroupBroadcastFirst(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_5c6962();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_5c6962();
}
