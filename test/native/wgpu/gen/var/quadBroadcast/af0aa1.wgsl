enable wgpu_int16;

// fn quadBroadcast(e: vec<2, u16>, @const id: u32) -> vec<2, u16>
fn quadBroadcast_af0aa1() {
  var arg_0 = vec2<u16>(u16(1));
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_af0aa1();
}
