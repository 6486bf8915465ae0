enable subgroups;

// fn subgroupBroadcast(value: i32, @const sourceLaneIndex: u32) -> i32
fn subgroupBroadcast_1d79c7() {
  var arg_0 = 1i;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_1d79c7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_1d79c7();
}
