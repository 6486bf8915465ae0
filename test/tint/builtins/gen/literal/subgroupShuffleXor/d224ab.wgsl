enable f16;
enable subgroups;

// fn subgroupShuffleXor(value: f16, mask: u32) -> f16
fn subgroupShuffleXor_d224ab() {
  var res = subgroupShuffleXor(1.h, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_d224ab();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_d224ab();
}
