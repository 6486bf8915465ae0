// fn subgroupShuffle(value: vec<3, i64>, sourceLaneIndex: i32) -> vec<3, i64>
fn subgroupShuffle_39e391() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_39e391();
}
