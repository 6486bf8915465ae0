enable wgpu_int16;

// fn reverseBits(vec<3, u16>) -> vec<3, u16>
fn reverseBits_18f2c8() {
  var arg_0 = vec3<u16>(u16(1));
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_18f2c8();
}
