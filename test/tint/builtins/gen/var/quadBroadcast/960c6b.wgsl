enable subgroups;

// fn quadBroadcast(e: f32, @const id: u32) -> f32
fn quadBroadcast_960c6b() {
  var arg_0 = 1.f;
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_960c6b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_960c6b();
}
