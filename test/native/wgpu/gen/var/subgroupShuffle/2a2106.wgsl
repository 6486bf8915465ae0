// fn subgroupShuffle(value: i64, sourceLaneIndex: u32) -> i64
fn subgroupShuffle_2a2106() {
  var arg_0 = 1li;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_2a2106();
}
