enable wgpu_int16;

// fn clamp(u16, u16, u16) -> u16
fn clamp_9796c5() {
  var arg_0 = u16(1);
  var arg_1 = u16(1);
  var arg_2 = u16(1);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_9796c5();
}
