enable subgroups;

// fn subgroupInclusiveAdd(value: u32) -> u32
fn subgroupInclusiveAdd_7ed675() {
  var res = subgroupInclusiveAdd(1u);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_7ed675();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_7ed675();
}
