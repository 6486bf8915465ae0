enable wgpu_int16;

// fn quadBroadcast(e: vec<4, u16>, @const id: u32) -> vec<4, u16>
fn quadBroadcast_15342a() {
  var arg_0 = vec4<u16>(u16(1));
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_15342a();
}
