enable f16;
enable subgroups;

// fn subgroupBroadcast(value: f16, @const sourceLaneIndex: i32) -> f16
fn subgroupBroadcast_719ad6() {
  var res = subgroupBroadcast(1.h, 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_719ad6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_719ad6();
}
