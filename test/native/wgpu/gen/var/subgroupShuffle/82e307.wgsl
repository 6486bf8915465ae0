// fn subgroupShuffle(value: u64, sourceLaneIndex: u32) -> u64
fn subgroupShuffle_82e307() {
  var arg_0 = 1lu;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_82e307();
}
