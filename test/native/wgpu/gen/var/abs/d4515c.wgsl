enable wgpu_int16;

// fn abs(u16) -> u16
fn abs_d4515c() {
  var arg_0 = u16(1);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_d4515c();
}
