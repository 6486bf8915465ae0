enable subgroups;

// fn subgroupShuffleUp(value: u32, delta: u32) -> u32
fn subgroupShuffleUp_3242a6() {
  var res = subgroupShuffleUp(1u, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_3242a6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_3242a6();
}
