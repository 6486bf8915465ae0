// fn subgroupMul(value: i64) -> i64
fn subgroupMul_eec957() {
  var arg_0 = 1li;
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_eec957();
}
