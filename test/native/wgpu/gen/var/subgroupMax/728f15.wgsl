enable wgpu_int16;

// fn subgroupMax(value: i16) -> i16
fn subgroupMax_728f15() {
  var arg_0 = i16(1);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_728f15();
}
