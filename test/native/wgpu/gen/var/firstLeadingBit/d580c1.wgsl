enable wgpu_int16;

// fn firstLeadingBit(u16) -> u16
fn firstLeadingBit_d580c1() {
  var arg_0 = u16(1);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_d580c1();
}
