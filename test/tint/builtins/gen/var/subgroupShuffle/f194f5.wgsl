enable subgroups;

// fn subgroupShuffle(value: u32, sourceLaneIndex: u32) -> u32
fn subgroupShuffle_f194f5() {
  var arg_0 = 1u;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_f194f5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_f194f5();
}
