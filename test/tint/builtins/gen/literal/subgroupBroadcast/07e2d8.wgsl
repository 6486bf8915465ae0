enable f16;
enable subgroups;

// fn subgroupBroadcast(value: f16, @const sourceLaneIndex: u32) -> f16
fn subgroupBroadcast_07e2d8() {
  var res = subgroupBroadcast(1.h, 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_07e2d8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_07e2d8();
}
