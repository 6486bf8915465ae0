enable wgpu_int16;

// fn subgroupShuffle(value: u16, sourceLaneIndex: u32) -> u16
fn subgroupShuffle_339263() {
  var arg_0 = u16(1);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_339263();
}
