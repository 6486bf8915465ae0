enable subgroups;

// fn subgroupShuffleUp(value: u32, delta: u32) -> u32
fn subgroupShuffleUp_3242a6() {
  var arg_0 = 1u;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_3242a6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_3242a6();
}
