enable subgroups;

// fn quadBroadcast(e: i32, @const id: i32) -> i32
fn quadBroadcast_f9d579() {
  var res = quadBroadcast(1i, 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_f9d579();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_f9d579();
}
