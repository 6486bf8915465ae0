enable subgroups;

// fn subgroupShuffleXor(value: u32, mask: u32) -> u32
fn subgroupShuffleXor_80b6e9() {
  var arg_0 = 1u;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_80b6e9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_80b6e9();
}
