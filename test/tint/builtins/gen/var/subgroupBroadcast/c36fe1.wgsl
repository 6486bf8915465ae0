enable subgroups;

// fn subgroupBroadcast(value: u32, @const sourceLaneIndex: u32) -> u32
fn subgroupBroadcast_c36fe1() {
  var arg_0 = 1u;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_c36fe1();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_c36fe1();
}
