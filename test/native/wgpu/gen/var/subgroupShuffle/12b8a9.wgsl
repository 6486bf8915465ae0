enable wgpu_int16;

// fn subgroupShuffle(value: i16, sourceLaneIndex: u32) -> i16
fn subgroupShuffle_12b8a9() {
  var arg_0 = i16(1);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_12b8a9();
}
