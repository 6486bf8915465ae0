enable wgpu_int16;

// fn quadBroadcast(e: vec<2, i16>, @const id: i32) -> vec<2, i16>
fn quadBroadcast_8d568e() {
  var arg_0 = vec2<i16>(i16(1));
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_8d568e();
}
