enable subgroups;

// fn subgroupBroadcastFirst(value: f32) -> f32
fn subgroupBroadcastFirst_0538e1() {
  var res = subgroupBroadcastFirst(1.f);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_0538e1();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_0538e1();
}
