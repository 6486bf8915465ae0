enable subgroups;

// fn subgroupShuffleDown(value: f32, delta: u32) -> f32
fn subgroupShuffleDown_7f8886() {
  var arg_0 = 1.f;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_7f8886();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_7f8886();
}
