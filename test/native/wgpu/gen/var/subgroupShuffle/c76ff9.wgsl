// fn subgroupShuffle(value: vec<4, i64>, sourceLaneIndex: u32) -> vec<4, i64>
fn subgroupShuffle_c76ff9() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_c76ff9();
}
