// fn subgroupExclusiveAdd(value: u64) -> u64
fn subgroupExclusiveAdd_7226d9() {
  var arg_0 = 1lu;
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_7226d9();
}
