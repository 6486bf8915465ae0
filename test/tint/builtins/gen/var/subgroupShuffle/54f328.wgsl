enable subgroups;

// fn subgroupShuffle(value: u32, sourceLaneIndex: i32) -> u32
fn subgroupShuffle_54f328() {
  var arg_0 = 1u;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_54f328();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_54f328();
}
