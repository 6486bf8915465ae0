enable subgroups;

// fn quadBroadcast(e: i32, @const id: u32) -> i32
fn quadBroadcast_0639ea() {
  var arg_0 = 1i;
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_0639ea();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_0639ea();
}
