// fn subgroupShuffle(value: i64, sourceLaneIndex: i32) -> i64
fn subgroupShuffle_8f4c87() {
  var arg_0 = 1li;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8f4c87();
}
