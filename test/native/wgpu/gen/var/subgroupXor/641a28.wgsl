// fn subgroupXor(value: i64) -> i64
fn subgroupXor_641a28() {
  var arg_0 = 1li;
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_641a28();
}
