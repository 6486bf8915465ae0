// fn subgroupInclusiveAdd(value: vec<2, u64>) -> vec<2, u64>
fn subgroupInclusiveAdd_cbf400() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_cbf400();
}
