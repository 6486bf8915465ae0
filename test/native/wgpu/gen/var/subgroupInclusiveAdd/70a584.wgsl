// fn subgroupInclusiveAdd(value: vec<3, u64>) -> vec<3, u64>
fn subgroupInclusiveAdd_70a584() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_70a584();
}
