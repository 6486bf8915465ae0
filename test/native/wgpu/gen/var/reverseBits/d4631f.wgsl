enable wgpu_int16;

// fn reverseBits(vec<2, i16>) -> vec<2, i16>
fn reverseBits_d4631f() {
  var arg_0 = vec2<i16>(i16(1));
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_d4631f();
}
