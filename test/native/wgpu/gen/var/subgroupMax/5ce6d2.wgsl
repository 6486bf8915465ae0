// fn subgroupMax(value: u64) -> u64
fn subgroupMax_5ce6d2() {
  var arg_0 = 1lu;
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_5ce6d2();
}
