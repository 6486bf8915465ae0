// fn subgroupExclusiveAdd(value: vec<3, u64>) -> vec<3, u64>
fn subgroupExclusiveAdd_b62c9c() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_b62c9c();
}
