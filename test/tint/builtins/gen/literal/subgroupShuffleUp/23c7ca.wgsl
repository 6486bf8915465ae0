enable subgroups;

// fn subgroupShuffleUp(value: f32, delta: u32) -> f32
fn subgroupShuffleUp_23c7ca() {
  var res = subgroupShuffleUp(1.f, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_23c7ca();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_23c7ca();
}
