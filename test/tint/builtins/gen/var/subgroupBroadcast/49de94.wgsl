enable subgroups;

// fn subgroupBroadcast(value: u32, @const sourceLaneIndex: i32) -> u32
fn subgroupBroadcast_49de94() {
  var arg_0 = 1u;
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_49de94();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_49de94();
}
