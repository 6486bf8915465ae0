enable wgpu_int16;

// fn reverseBits(u16) -> u16
fn reverseBits_4f50cf() {
  var arg_0 = u16(1);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_4f50cf();
}
