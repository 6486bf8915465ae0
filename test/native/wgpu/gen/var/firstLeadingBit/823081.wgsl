enable wgpu_int16;

// fn firstLeadingBit(vec<2, u16>) -> vec<2, u16>
fn firstLeadingBit_823081() {
  var arg_0 = vec2<u16>(u16(1));
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_823081();
}
