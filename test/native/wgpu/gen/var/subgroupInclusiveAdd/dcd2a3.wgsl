// fn subgroupInclusiveAdd(value: vec<2, i64>) -> vec<2, i64>
fn subgroupInclusiveAdd_dcd2a3() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_dcd2a3();
}
