enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupInclusiveAdd_f43b30() {
  var res = subgroupInclusiveAdd(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_f43b30();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_f43b30();
}
