// fn subgroupInclusiveAdd(value: vec<4, u64>) -> vec<4, u64>
fn subgroupInclusiveAdd_909f00() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_909f00();
}
