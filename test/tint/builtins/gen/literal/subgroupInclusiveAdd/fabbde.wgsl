enable subgroups;

// fn subgroupInclusiveAdd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupInclusiveAdd_fabbde() {
  var res = subgroupInclusiveAdd(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_fabbde();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_fabbde();
}
