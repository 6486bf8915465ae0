enable subgroups;

// fn quadBroadcast(e: f32, @const id: i32) -> f32
fn quadBroadcast_e6d39d() {
  var arg_0 = 1.f;
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_e6d39d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_e6d39d();
}
