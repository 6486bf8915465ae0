// fn subgroupShuffle(value: u64, sourceLaneIndex: i32) -> u64
fn subgroupShuffle_4f507b() {
  var arg_0 = 1lu;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4f507b();
}
