enable subgroups;

// fn subgroupBroadcast(value: u32, @const sourceLaneIndex: i32) -> u32
fn subgroupBroadcast_49de94() {
  var res = subgroupBroadcast(1u, 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_49de94();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_49de94();
}
