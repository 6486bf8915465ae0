// fn subgroupXor(value: u64) -> u64
fn subgroupXor_24275e() {
  var arg_0 = 1lu;
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_24275e();
}
