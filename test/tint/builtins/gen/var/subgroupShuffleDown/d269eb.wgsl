enable subgroups;

// fn subgroupShuffleDown(value: i32, delta: u32) -> i32
fn subgroupShuffleDown_d269eb() {
  var arg_0 = 1i;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_d269eb();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_d269eb();
}
