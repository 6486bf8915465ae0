enable wgpu_int16;

// fn max(u16, u16) -> u16
fn max_de848b() {
  var arg_0 = u16(1);
  var arg_1 = u16(1);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_de848b();
}
