enable wgpu_int16;

// fn countTrailingZeros(u16) -> u16
fn countTrailingZeros_f65d39() {
  var arg_0 = u16(1);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_f65d39();
}
