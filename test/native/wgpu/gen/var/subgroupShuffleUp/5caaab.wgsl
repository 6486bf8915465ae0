// fn subgroupShuffleUp(value: f64, delta: u32) -> f64
fn subgroupShuffleUp_5caaab() {
  var arg_0 = 1.lf;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_5caaab();
}
