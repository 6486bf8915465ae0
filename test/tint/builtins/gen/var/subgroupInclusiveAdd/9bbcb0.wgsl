enable subgroups;

// fn subgroupInclusiveAdd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupInclusiveAdd_9bbcb0() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_9bbcb0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_9bbcb0();
}
