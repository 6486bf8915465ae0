// fn subgroupInclusiveAdd(value: u64) -> u64
fn subgroupInclusiveAdd_fbf9da() {
  var arg_0 = 1lu;
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_fbf9da();
}
