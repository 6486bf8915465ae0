enable subgroups;

// fn subgroupMul(value: u32) -> u32
fn subgroupMul_4f8ee6() {
  var arg_0 = 1u;
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_4f8ee6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_4f8ee6();
}
