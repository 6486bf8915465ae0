enable subgroups;

// fn subgroupShuffleXor(value: u32, mask: u32) -> u32
fn subgroupShuffleXor_80b6e9() {
  var res = subgroupShuffleXor(1u, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_80b6e9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_80b6e9();
}
