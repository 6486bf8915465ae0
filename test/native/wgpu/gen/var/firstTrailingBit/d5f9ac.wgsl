enable wgpu_int16;

// fn firstTrailingBit(u16) -> u16
fn firstTrailingBit_d5f9ac() {
  var arg_0 = u16(1);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_d5f9ac();
}
