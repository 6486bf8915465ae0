enable wgpu_int16;

// fn min(u16, u16) -> u16
fn min_04d131() {
  var arg_0 = u16(1);
  var arg_1 = u16(1);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_04d131();
}
