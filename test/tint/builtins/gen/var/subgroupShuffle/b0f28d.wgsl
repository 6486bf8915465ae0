enable f16;
enable subgroups;

// fn subgroupShuffle(value: f16, sourceLaneIndex: i32) -> f16
fn subgroupShuffle_b0f28d() {
  var arg_0 = 1.h;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_b0f28d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_b0f28d();
}
