enable wgpu_int16;

// fn reverseBits(vec<4, u16>) -> vec<4, u16>
fn reverseBits_8d95c4() {
  var arg_0 = vec4<u16>(u16(1));
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_8d95c4();
}
