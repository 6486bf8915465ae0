enable wgpu_int16;

// fn abs(i16) -> i16
fn abs_e02eb0() {
  var arg_0 = i16(1);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_e02eb0();
}
