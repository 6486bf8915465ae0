// fn subgroupMul(value: u64) -> u64
fn subgroupMul_0e624f() {
  var arg_0 = 1lu;
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_0e624f();
}
