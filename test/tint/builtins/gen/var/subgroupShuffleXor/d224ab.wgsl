enable f16;
enable subgroups;

// fn subgroupShuffleXor(value: f16, mask: u32) -> f16
fn subgroupShuffleXor_d224ab() {
  var arg_0 = 1.h;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_d224ab();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_d224ab();
}
