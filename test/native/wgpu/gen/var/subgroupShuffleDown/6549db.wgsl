// fn subgroupShuffleDown(value: vec<3, i64>, delta: u32) -> vec<3, i64>
fn subgroupShuffleDown_6549db() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_6549db();
}
