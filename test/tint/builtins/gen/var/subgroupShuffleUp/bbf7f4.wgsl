enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: f16, delta: u32) -> f16
fn subgroupShuffleUp_bbf7f4() {
  var arg_0 = 1.h;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_bbf7f4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_bbf7f4();
}
