enable subgroups;

// fn subgroupShuffleXor(value: i32, mask: u32) -> i32
fn subgroupShuffleXor_445e83() {
  var res = subgroupShuffleXor(1i, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_445e83();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_445e83();
}
