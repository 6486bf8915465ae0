enable subgroups;

// fn subgroupShuffleXor(value: i32, mask: u32) -> i32
fn subgroupShuffleXor_445e83() {
  var arg_0 = 1i;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_445e83();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_445e83();
}
