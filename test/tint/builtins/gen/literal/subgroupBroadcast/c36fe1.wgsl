enable subgroups;

// fn subgroupBroadcast(value: u32, @const sourceLaneIndex: u32) -> u32
fn subgroupBroadcast_c36fe1() {
  var res = subgroupBroadcast(1u, 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_c36fe1();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_c36fe1();
}
