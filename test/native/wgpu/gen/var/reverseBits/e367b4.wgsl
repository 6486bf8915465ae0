enable wgpu_int16;

// fn reverseBits(i16) -> i16
fn reverseBits_e367b4() {
  var arg_0 = i16(1);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_e367b4();
}
