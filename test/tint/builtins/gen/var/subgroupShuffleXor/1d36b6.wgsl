enable subgroups;

// fn subgroupShuffleXor(value: f32, mask: u32) -> f32
fn subgroupShuffleXor_1d36b6() {
  var arg_0 = 1.f;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_1d36b6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_1d36b6();
}
