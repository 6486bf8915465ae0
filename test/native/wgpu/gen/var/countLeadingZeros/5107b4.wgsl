enable wgpu_int16;

// fn countLeadingZeros(i16) -> i16
fn countLeadingZeros_5107b4() {
  var arg_0 = i16(1);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_5107b4();
}
