enable f16;
enable subgroups;

// fn subgroupBroadcastFirst(value: f16) -> f16
fn subgroupBroadcastFirst_151e52() {
  var res = subgroupBroadcastFirst(1.h);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_151e52();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_151e52();
}
