enable f16;
enable subgroups;

// fn subgroupShuffleDown(value: f16, delta: u32) -> f16
fn subgroupShuffleDown_9c6714() {
  var res = subgroupShuffleDown(1.h, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_9c6714();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_9c6714();
}
