// fn subgroupShuffleDown(value: u64, delta: u32) -> u64
fn subgroupShuffleDown_078f28() {
  var arg_0 = 1lu;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_078f28();
}
