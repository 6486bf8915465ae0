enable subgroups;

// fn subgroupInclusiveAdd(value: vec<4, u32>) -> vec<4, u32>
fn subgroupInclusiveAdd_8bbe75() {
  var res = subgroupInclusiveAdd(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_8bbe75();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_8bbe75();
}
