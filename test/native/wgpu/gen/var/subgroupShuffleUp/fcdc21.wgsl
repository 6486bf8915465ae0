// fn subgroupShuffleUp(value: vec<4, i64>, delta: u32) -> vec<4, i64>
fn subgroupShuffleUp_fcdc21() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_fcdc21();
}
