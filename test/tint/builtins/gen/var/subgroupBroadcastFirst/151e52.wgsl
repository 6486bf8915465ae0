enable f16;
enable subgroups;

// fn subgroupBroadcastFirst(value: f16) -> f16
fn subgroupBroadcastFirst_151e52() {
  var arg_0 = 1.h;
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_151e52();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_151e52();
}
