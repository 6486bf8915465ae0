enable wgpu_int16;

// fn quadBroadcast(e: u16, @const id: u32) -> u16
fn quadBroadcast_327669() {
  var arg_0 = u16(1);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_327669();
}
