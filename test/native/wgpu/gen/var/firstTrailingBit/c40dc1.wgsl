enable wgpu_int16;

// fn firstTrailingBit(i16) -> i16
fn firstTrailingBit_c40dc1() {
  var arg_0 = i16(1);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_c40dc1();
}
