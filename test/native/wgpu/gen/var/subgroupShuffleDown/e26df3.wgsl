// fn subgroupShuffleDown(value: i64, delta: u32) -> i64
fn subgroupShuffleDown_e26df3() {
  var arg_0 = 1li;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_e26df3();
}
