// fn subgroupShuffleUp(value: i64, delta: u32) -> i64
fn subgroupShuffleUp_7c2a77() {
  var arg_0 = 1li;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_7c2a77();
}
