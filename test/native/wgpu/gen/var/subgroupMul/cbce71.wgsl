enable wgpu_int16;

// fn subgroupMul(value: i16) -> i16
fn subgroupMul_cbce71() {
  var arg_0 = i16(1);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_cbce71();
}
