enable wgpu_int16;

// fn firstLeadingBit(i16) -> i16
fn firstLeadingBit_aa3a0b() {
  var arg_0 = i16(1);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_aa3a0b();
}
