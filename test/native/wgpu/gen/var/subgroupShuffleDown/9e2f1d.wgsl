// fn subgroupShuffleDown(value: vec<3, u64>, delta: u32) -> vec<3, u64>
fn subgroupShuffleDown_9e2f1d() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_9e2f1d();
}
