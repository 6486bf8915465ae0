enable subgroups;

// fn subgroupShuffle(value: i32, sourceLaneIndex: u32) -> i32
fn subgroupShuffle_d4a772() {
  var arg_0 = 1i;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_d4a772();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_d4a772();
}
