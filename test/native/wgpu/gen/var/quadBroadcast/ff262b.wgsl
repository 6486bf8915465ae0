enable wgpu_int16;

// fn quadBroadcast(e: u16, @const id: i32) -> u16
fn quadBroadcast_ff262b() {
  var arg_0 = u16(1);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ff262b();
}
