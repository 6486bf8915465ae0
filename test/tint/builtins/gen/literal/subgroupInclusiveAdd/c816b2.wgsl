enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, i32>) -> vec<3, i32>
fn subgroupInclusiveAdd_c816b2() {
  var res = subgroupInclusiveAdd(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_c816b2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_c816b2();
}
