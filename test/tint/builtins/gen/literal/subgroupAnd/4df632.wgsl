enable subgroups;

// fn subgroupAnd(value: u32) -> u32
fn subgroupAnd_4df632() {
  var res = subgroupAnd(1u);
}

@fragment
fn fragment_main() {
  subgroupAnd_4df632();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_4df632();
}
