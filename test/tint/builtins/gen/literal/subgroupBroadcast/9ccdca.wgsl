enable subgroups;

// fn subgroupBroadcast(value: i32, @const sourceLaneIndex: i32) -> i32
fn subgroupBroadcast_9ccdca() {
  var res = subgroupBroadcast(1i, 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_9ccdca();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_9ccdca();
}
