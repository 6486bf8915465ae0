enable f16;
enable subgroups;

// fn subgroupExclusiveAdd(value: f16) -> f16
fn subgroupExclusiveAdd_4a1568() {
  var arg_0 = 1.h;
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_4a1568();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_4a1568();
}
