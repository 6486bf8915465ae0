enable wgpu_int16;

// fn subgroupShuffleDown(value: i16, delta: u32) -> i16
fn subgroupShuffleDown_0b9905() {
  var arg_0 = i16(1);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_0b9905();
}
