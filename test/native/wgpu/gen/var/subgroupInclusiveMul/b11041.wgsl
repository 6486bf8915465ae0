// fn subgroupInclusiveMul(value: i64) -> i64
fn subgroupInclusiveMul_b11041() {
  var arg_0 = 1li;
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_b11041();
}
