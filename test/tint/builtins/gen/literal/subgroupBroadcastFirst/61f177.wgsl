enable subgroups;

// fn subgroupBroadcastFirst(value: u32) -> u32
fn subgroupBroadcastFirst_61f177() {
  var res = subgroupBroadcastFirst(1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_61f177();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_61f177();
}
