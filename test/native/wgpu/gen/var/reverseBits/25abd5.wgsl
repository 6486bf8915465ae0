enable wgpu_int16;

// fn reverseBits(vec<4, i16>) -> vec<4, i16>
fn reverseBits_25abd5() {
  var arg_0 = vec4<i16>(i16(1));
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_25abd5();
}
