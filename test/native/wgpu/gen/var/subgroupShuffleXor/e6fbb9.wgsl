// fn subgroupShuffleXor(value: i64, mask: u32) -> i64
fn subgroupShuffleXor_e6fbb9() {
  var arg_0 = 1li;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_e6fbb9();
}
