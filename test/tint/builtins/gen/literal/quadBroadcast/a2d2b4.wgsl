enable subgroups;

// fn quadBroadcast(e: u32, @const id: i32) -> u32
fn quadBroadcast_a2d2b4() {
  var res = quadBroadcast(1u, 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_a2d2b4();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_a2d2b4();
}
