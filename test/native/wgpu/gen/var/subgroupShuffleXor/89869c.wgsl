// fn subgroupShuffleXor(value: u64, mask: u32) -> u64
fn subgroupShuffleXor_89869c() {
  var arg_0 = 1lu;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_89869c();
}
