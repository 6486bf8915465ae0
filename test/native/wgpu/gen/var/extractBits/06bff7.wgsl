enable wgpu_int16;

// fn extractBits(i16, u32, u32) -> i16
fn extractBits_06bff7() {
  var arg_0 = i16(1);
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_06bff7();
}
