enable wgpu_int16;

// fn insertBits(i16, i16, u32, u32) -> i16
fn insertBits_aa8789() {
  var arg_0 = i16(1);
  var arg_1 = i16(1);
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_aa8789();
}
