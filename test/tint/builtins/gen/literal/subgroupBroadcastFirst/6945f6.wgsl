enable subgroups;

// fn subgroupBroadcastFirst(value: vec<2, f32>) -> vec<2, f32>
fn subgroupBroadcastFirst_6945f6() {
  var res = subgroupBroadcastFirst(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_6945f6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_6945f6();
}
