enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupInclusiveAdd_c816b2() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_c816b2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_c816b2();
}
