enable f16;
enable subgroups;

// fn subgroupShuffle(value: f16, sourceLaneIndex: i32) -> f16
fn subgroupShuffle_b0f28d() {
  var res = subgroupShuffle(1.h, 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_b0f28d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_b0f28d();
}
