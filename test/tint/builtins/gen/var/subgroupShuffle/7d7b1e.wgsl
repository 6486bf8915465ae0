enable f16;
enable subgroups;

// fn subgroupShuffle(value: f16, sourceLaneIndex: u32) -> f16
fn subgroupShuffle_7d7b1e() {
  var arg_0 = 1.h;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_7d7b1e();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_7d7b1e();
}
