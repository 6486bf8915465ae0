enable subgroups;

// fn subgroupShuffleXor(value: f32, mask: u32) -> f32
fn subgroupShuffleXor_1d36b6() {
  var res = subgroupShuffleXor(1.f, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_1d36b6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_1d36b6();
}
