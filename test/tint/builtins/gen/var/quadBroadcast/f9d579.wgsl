enable subgroups;

// fn quadBroadcast(e: i32, @const id: i32) -> i32
fn quadBroadcast_f9d579() {
  var arg_0 = 1i;
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_f9d579();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_f9d579();
}
