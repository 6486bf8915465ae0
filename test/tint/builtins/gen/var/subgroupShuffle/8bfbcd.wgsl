enable subgroups;

// fn subgroupShuffle(value: i32, sourceLaneIndex: i32) -> i32
fn subgroupShuffle_8bfbcd() {
  var arg_0 = 1i;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_8bfbcd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8bfbcd();
}
