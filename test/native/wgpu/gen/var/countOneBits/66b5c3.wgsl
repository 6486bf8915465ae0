enable wgpu_int16;

// fn countOneBits(i16) -> i16
fn countOneBits_66b5c3() {
  var arg_0 = i16(1);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_66b5c3();
}
