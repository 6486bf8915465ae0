// fn subgroupShuffleUp(value: vec<3, i64>, delta: u32) -> vec<3, i64>
fn subgroupShuffleUp_65f63e() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_65f63e();
}
