enable subgroups;

// fn subgroupExclusiveAdd(value: i32) -> i32
fn subgroupExclusiveAdd_b0c261() {
  var res = subgroupExclusiveAdd(1i);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_b0c261();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_b0c261();
}
