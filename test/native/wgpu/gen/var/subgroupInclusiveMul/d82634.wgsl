// fn subgroupInclusiveMul(value: u64) -> u64
fn subgroupInclusiveMul_d82634() {
  var arg_0 = 1lu;
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_d82634();
}
