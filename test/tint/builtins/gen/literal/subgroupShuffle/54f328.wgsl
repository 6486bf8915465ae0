enable subgroups;

// fn subgroupShuffle(value: u32, sourceLaneIndex: i32) -> u32
fn subgroupShuffle_54f328() {
  var res = subgroupShuffle(1u, 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_54f328();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_54f328();
}
