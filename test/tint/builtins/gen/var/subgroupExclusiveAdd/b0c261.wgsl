enable subgroups;

// fn subgroupExclusiveAdd(value: i32) -> i32
fn subgroupExclusiveAdd_b0c261() {
  var arg_0 = 1i;
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_b0c261();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_b0c261();
}
