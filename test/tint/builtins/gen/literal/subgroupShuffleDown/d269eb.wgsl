enable subgroups;

// fn subgroupShuffleDown(value: i32, delta: u32) -> i32
fn subgroupShuffleDown_d269eb() {
  var res = subgroupShuffleDown(1i, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_d269eb();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_d269eb();
}
