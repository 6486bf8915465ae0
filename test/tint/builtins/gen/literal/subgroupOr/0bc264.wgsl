enable subgroups;

// fn subgroupOr(value: u32) -> u32
fn subgroupOr_0bc264() {
  var res = subgroupOr(1u);
}

@fragment
fn fragment_main() {
  subgroupOr_0bc264();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_0bc264();
}
