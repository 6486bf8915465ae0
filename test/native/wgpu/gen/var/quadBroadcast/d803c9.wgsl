enable wgpu_int16;

// fn quadBroadcast(e: i16, @const id: i32) -> i16
fn quadBroadcast_d803c9() {
  var arg_0 = i16(1);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_d803c9();
}
