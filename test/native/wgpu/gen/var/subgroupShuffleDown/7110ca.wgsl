// fn subgroupShuffleDown(value: f64, delta: u32) -> f64
fn subgroupShuffleDown_7110ca() {
  var arg_0 = 1.lf;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_7110ca();
}
