enable wgpu_int16;

// fn clamp(i16, i16, i16) -> i16
fn clamp_737d70() {
  var arg_0 = i16(1);
  var arg_1 = i16(1);
  var arg_2 = i16(1);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_737d70();
}
