enable wgpu_int16;

// fn subgroupBroadcast(value: u16, @const sourceLaneIndex: i32) -> u16
fn subgroupBroadcast_f2d386() {
  var arg_0 = u16(1);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_f2d386();
}
