enable wgpu_int16;

// fn subgroupShuffleXor(value: u16, mask: u32) -> u16
fn subgroupShuffleXor_414577() {
  var arg_0 = u16(1);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_414577();
}
