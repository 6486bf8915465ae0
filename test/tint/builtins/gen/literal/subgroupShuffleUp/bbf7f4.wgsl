enable f16;
enable subgroups;

// fn subgroupShuffleUp(value: f16, delta: u32) -> f16
fn subgroupShuffleUp_bbf7f4() {
  var res = subgroupShuffleUp(1.h, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_bbf7f4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_bbf7f4();
}
