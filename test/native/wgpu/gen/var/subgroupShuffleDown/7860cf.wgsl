// fn subgroupShuffleDown(value: vec<2, u64>, delta: u32) -> vec<2, u64>
fn subgroupShuffleDown_7860cf() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_7860cf();
}
