enable subgroups;

// fn quadBroadcast(e: f32, @const id: u32) -> f32
fn quadBroadcast_960c6b() {
  var res = quadBroadcast(1.f, 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_960c6b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_960c6b();
}
