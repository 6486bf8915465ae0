enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupInclusiveAdd_f43b30() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_f43b30();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_f43b30();
}
