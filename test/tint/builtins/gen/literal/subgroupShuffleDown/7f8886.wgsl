enable subgroups;

// fn subgroupShuffleDown(value: f32, delta: u32) -> f32
fn subgroupShuffleDown_7f8886() {
  var res = subgroupShuffleDown(1.f, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_7f8886();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_7f8886();
}
