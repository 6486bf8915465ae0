enable wgpu_int16;

// fn quadBroadcast(e: i16, @const id: u32) -> i16
fn quadBroadcast_c1abe6() {
  var arg_0 = i16(1);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_c1abe6();
}
