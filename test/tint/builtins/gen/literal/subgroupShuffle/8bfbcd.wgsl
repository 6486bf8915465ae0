enable subgroups;

// fn subgroupShuffle(value: i32, sourceLaneIndex: i32) -> i32
fn subgroupShuffle_8bfbcd() {
  var res = subgroupShuffle(1i, 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_8bfbcd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8bfbcd();
}
