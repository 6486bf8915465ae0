// fn subgroupAnd(value: i64) -> i64
fn subgroupAnd_baffc2() {
  var arg_0 = 1li;
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_baffc2();
}
