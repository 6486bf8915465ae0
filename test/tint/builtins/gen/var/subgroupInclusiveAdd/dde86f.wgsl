enable f16;
enable subgroups;

// fn subgroupInclusiveAdd(value: f16) -> f16
fn subgroupInclusiveAdd_dde86f() {
  var arg_0 = 1.h;
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_dde86f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_dde86f();
}
