// fn subgroupInclusiveAdd(value: i64) -> i64
fn subgroupInclusiveAdd_60f456() {
  var arg_0 = 1li;
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_60f456();
}
