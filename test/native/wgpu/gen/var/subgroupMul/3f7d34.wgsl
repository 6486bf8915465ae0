enable wgpu_int16;

// fn subgroupMul(value: u16) -> u16
fn subgroupMul_3f7d34() {
  var arg_0 = u16(1);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_3f7d34();
}
