enable wgpu_int16;

// fn subgroupShuffleUp(value: u16, delta: u32) -> u16
fn subgroupShuffleUp_e8af55() {
  var arg_0 = u16(1);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_e8af55();
}
