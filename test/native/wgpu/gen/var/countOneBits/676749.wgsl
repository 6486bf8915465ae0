enable wgpu_int16;

// fn countOneBits(vec<2, i16>) -> vec<2, i16>
fn countOneBits_676749() {
  var arg_0 = vec2<i16>(i16(1));
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_676749();
}
