// fn subgroupExclusiveAdd(value: i64) -> i64
fn subgroupExclusiveAdd_6397af() {
  var arg_0 = 1li;
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_6397af();
}
