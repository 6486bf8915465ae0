enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, f32>) -> vec<3, f32>
fn subgroupBroadcastFirst_5c6962() {
  var arg_0 = vec3<f32>(1.f);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_5c6962();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_5c6962();
}
