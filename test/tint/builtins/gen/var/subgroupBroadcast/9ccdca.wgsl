enable subgroups;

// fn subgroupBroadcast(value: i32, @const sourceLaneIndex: i32) -> i32
fn subgroupBroadcast_9ccdca() {
  var arg_0 = 1i;
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_9ccdca();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_9ccdca();
}
