enable f16;
enable subgroups;

// fn subgroupBroadcast(value: f16, @const sourceLaneIndex: u32) -> f16
fn subgroupBroadcast_07e2d8() {
  var arg_0 = 1.h;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_07e2d8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_07e2d8();
}
