enable subgroups;

// fn subgroupBroadcastFirst(value: i32) -> i32
fn subgroupBroadcastFirst_9a1bdc() {
  var res = subgroupBroadcastFirst(1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_9a1bdc();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_9a1bdc();
}
