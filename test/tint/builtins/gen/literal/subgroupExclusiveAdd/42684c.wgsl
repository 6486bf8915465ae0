enable subgroups;

// fn subgroupExclusiveAdd(value: u32) -> u32
fn subgroupExclusiveAdd_42684c() {
  var res = subgroupExclusiveAdd(1u);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_42684c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_42684c();
}
