enable subgroups;

// fn quadBroadcast(e: f32, @const id: i32) -> f32
fn quadBroadcast_e6d39d() {
  var res = quadBroadcast(1.f, 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_e6d39d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_e6d39d();
}
