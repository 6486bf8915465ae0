// fn subgroupShuffle(value: vec<4, i64>, sourceLaneIndex: i32) -> vec<4, i64>
fn subgroupShuffle_704cdf() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_704cdf();
}
