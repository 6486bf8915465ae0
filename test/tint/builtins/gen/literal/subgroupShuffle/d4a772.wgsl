enable subgroups;

// fn subgroupShuffle(value: i32, sourceLaneIndex: u32) -> i32
fn subgroupShuffle_d4a772() {
  var res = subgroupShuffle(1i, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_d4a772();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_d4a772();
}
