enable wgpu_int16;

// fn countLeadingZeros(u16) -> u16
fn countLeadingZeros_fca7eb() {
  var arg_0 = u16(1);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_fca7eb();
}
