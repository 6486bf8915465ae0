// fn subgroupMax(value: i64) -> i64
fn subgroupMax_fa7680() {
  var arg_0 = 1li;
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_fa7680();
}
