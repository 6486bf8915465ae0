enable subgroups;

// fn quadBroadcast(e: vec<4, u32>, @const id: u32) -> vec<4, u32>
fn quadBroadcast_2d0b7d() {
  var arg_0 = vec4<u32>(1u);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_2d0b7d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_2d0b7d();
}
