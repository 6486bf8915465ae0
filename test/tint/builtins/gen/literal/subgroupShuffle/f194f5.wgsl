enable subgroups;

// fn subgroupShuffle(value: u32, sourceLaneIndex: u32) -> u32
fn subgroupShuffle_f194f5() {
  var res = subgroupShuffle(1u, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_f194f5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_f194f5();
}
