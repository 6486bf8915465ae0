enable subgroups;

// fn subgroupInclusiveAdd(value: i32) -> i32
fn subgroupInclusiveAdd_1b7680() {
  var arg_0 = 1i;
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_1b7680();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_1b7680();
}
