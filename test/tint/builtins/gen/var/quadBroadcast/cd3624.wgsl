enable subgroups;

// fn quadBroadcast(e: vec<2, f32>, @const id: u32) -> vec<2, f32>
fn quadBroadcast_cd3624() {
  var arg_0 = vec2<f32>(1.f);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_cd3624();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_cd3624();
}
