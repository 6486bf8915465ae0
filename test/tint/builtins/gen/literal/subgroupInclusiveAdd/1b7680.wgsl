enable subgroups;

// fn subgroupInclusiveAdd(value: i32) -> i32
fn subgroupInclusiveAdd_1b7680() {
  var res = subgroupInclusiveAdd(1i);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_1b7680();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_1b7680();
}
