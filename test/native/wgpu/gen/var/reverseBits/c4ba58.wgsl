enable wgpu_int16;

// fn reverseBits(vec<2, u16>) -> vec<2, u16>
fn reverseBits_c4ba58() {
  var arg_0 = vec2<u16>(u16(1));
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_c4ba58();
}
