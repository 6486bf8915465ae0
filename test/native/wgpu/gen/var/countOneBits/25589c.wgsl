enable wgpu_int16;

// fn countOneBits(u16) -> u16
fn countOneBits_25589c() {
  var arg_0 = u16(1);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_25589c();
}
