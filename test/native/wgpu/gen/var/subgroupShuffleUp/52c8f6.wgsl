// fn subgroupShuffleUp(value: u64, delta: u32) -> u64
fn subgroupShuffleUp_52c8f6() {
  var arg_0 = 1lu;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_52c8f6();
}
