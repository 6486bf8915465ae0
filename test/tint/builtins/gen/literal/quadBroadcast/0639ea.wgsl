enable subgroups;

// fn quadBroadcast(e: i32, @const id: u32) -> i32
fn quadBroadcast_0639ea() {
  var res = quadBroadcast(1i, 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_0639ea();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_0639ea();
}
