enable subgroups;

// fn quadBroadcast(e: vec<2, f32>, @const id: u32) -> vec<2, f32>
fn quadBroadcast_cd3624() {
  var res = quadBroadcast(vec2<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_cd3624();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_cd3624();
}
