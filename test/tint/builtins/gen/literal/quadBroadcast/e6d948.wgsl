enable subgroups;

// fn quadBroadcast(e: u32, @const id: u32) -> u32
fn quadBroadcast_e6d948() {
  var res = quadBroadcast(1u, 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_e6d948();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_e6d948();
}
