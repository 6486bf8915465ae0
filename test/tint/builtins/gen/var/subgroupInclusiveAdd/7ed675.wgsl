enable subgroups;

// fn subgroupInclusiveAdd(value: u32) -> u32
fn subgroupInclusiveAdd_7ed675() {
  var arg_0 = 1u;
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_7ed675();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_7ed675();
}
