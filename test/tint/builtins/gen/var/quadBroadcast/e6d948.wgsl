enable subgroups;

// fn quadBroadcast(e: u32, @const id: u32) -> u32
fn quadBroadcast_e6d948() {
  var arg_0 = 1u;
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_e6d948();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_e6d948();
}
