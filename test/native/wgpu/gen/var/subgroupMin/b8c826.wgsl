// fn subgroupMin(value: i64) -> i64
fn subgroupMin_b8c826() {
  var arg_0 = 1li;
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_b8c826();
}
