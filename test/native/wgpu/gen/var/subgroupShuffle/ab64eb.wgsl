// fn subgroupShuffle(value: vec<2, i64>, sourceLaneIndex: i32) -> vec<2, i64>
fn subgroupShuffle_ab64eb() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_ab64eb();
}
