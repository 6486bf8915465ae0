enable subgroups;

// fn subgroupBroadcast(value: f32, @const sourceLaneIndex: u32) -> f32
fn subgroupBroadcast_08beca() {
  var res = subgroupBroadcast(1.f, 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_08beca();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_08beca();
}
