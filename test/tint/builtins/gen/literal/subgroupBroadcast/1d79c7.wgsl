enable subgroups;

// fn subgroupBroadcast(value: i32, @const sourceLaneIndex: u32) -> i32
fn subgroupBroadcast_1d79c7() {
  var res = subgroupBroadcast(1i, 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_1d79c7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_1d79c7();
}
