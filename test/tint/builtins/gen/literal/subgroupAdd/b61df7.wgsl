enable subgroups;

// fn subgroupAdd(value: u32) -> u32
fn subgroupAdd_b61df7() {
  var res = subgroupAdd(1u);
}

@fragment
fn fragment_main() {
  subgroupAdd_b61df7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_b61df7();
}
