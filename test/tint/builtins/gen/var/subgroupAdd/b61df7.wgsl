enable subgroups;

// fn subgroupAdd(value: u32) -> u32
fn subgroupAdd_b61df7() {
  var arg_0 = 1u;
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_b61df7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_b61df7();
}
