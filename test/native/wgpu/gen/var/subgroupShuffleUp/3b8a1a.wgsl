// fn subgroupShuffleUp(value: vec<3, u64>, delta: u32) -> vec<3, u64>
fn subgroupShuffleUp_3b8a1a() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_3b8a1a();
}
