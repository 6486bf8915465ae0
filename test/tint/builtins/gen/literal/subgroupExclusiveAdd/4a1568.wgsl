enable f16;
enable subgroups;

// fn subgroupExclusiveAdd(value: f16) -> f16
fn subgroupExclusiveAdd_4a1568() {
  var res = subgroupExclusiveAdd(1.h);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_4a1568();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_4a1568();
}
