enable subgroups;

// fn subgroupShuffleUp(value: f32, delta: u32) -> f32
fn subgroupShuffleUp_23c7ca() {
  var arg_0 = 1.f;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_23c7ca();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_23c7ca();
}
