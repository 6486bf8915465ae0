enable wgpu_int16;

// fn quadBroadcast(e: vec<3, u16>, @const id: u32) -> vec<3, u16>
fn quadBroadcast_e6838d() {
  var arg_0 = vec3<u16>(u16(1));
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_e6838d();
}
