enable wgpu_int16;

// fn subgroupShuffleDown(value: u16, delta: u32) -> u16
fn subgroupShuffleDown_49eadc() {
  var arg_0 = u16(1);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_49eadc();
}
