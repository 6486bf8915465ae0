// fn subgroupExclusiveAdd(value: vec<2, u64>) -> vec<2, u64>
fn subgroupExclusiveAdd_5985f5() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_5985f5();
}
