enable subgroups;

// fn subgroupInclusiveAdd(value: vec<2, i32>) -> vec<2, i32>
fn subgroupInclusiveAdd_fabbde() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_fabbde();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_fabbde();
}
