enable wgpu_int16;

// fn subgroupShuffleXor(value: i16, mask: u32) -> i16
fn subgroupShuffleXor_b11ee4() {
  var arg_0 = i16(1);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_b11ee4();
}
