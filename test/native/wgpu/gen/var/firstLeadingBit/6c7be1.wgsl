enable wgpu_int16;

// fn firstLeadingBit(vec<2, i16>) -> vec<2, i16>
fn firstLeadingBit_6c7be1() {
  var arg_0 = vec2<i16>(i16(1));
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_6c7be1();
}
