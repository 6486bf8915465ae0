enable wgpu_int16;

// fn extractBits(u16, u32, u32) -> u16
fn extractBits_ac7f2f() {
  var arg_0 = u16(1);
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_ac7f2f();
}
