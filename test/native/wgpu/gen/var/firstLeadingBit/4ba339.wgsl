enable wgpu_int16;

// fn firstLeadingBit(vec<3, i16>) -> vec<3, i16>
fn firstLeadingBit_4ba339() {
  var arg_0 = vec3<i16>(i16(1));
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_4ba339();
}
