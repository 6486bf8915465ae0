// fn subgroupExclusiveAdd(value: vec<4, u64>) -> vec<4, u64>
fn subgroupExclusiveAdd_20be09() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_20be09();
}
