enable wgpu_int16;

// fn quadBroadcast(e: vec<3, i16>, @const id: i32) -> vec<3, i16>
fn quadBroadcast_e83511() {
  var arg_0 = vec3<i16>(i16(1));
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_e83511();
}
