enable wgpu_int16;

// fn subgroupShuffle(value: u16, sourceLaneIndex: i32) -> u16
fn subgroupShuffle_582ac1() {
  var arg_0 = u16(1);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_582ac1();
}
