enable wgpu_int16;

// fn subgroupShuffle(value: i16, sourceLaneIndex: i32) -> i16
fn subgroupShuffle_19b781() {
  var arg_0 = i16(1);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_19b781();
}
