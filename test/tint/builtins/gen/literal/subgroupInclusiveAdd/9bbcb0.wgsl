enable subgroups;

// fn subgroupInclusiveAdd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupInclusiveAdd_9bbcb0() {
  var res = subgroupInclusiveAdd(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_9bbcb0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_9bbcb0();
}
