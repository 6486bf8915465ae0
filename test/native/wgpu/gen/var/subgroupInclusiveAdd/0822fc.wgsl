// fn subgroupInclusiveAdd(value: vec<3, i64>) -> vec<3, i64>
fn subgroupInclusiveAdd_0822fc() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_0822fc();
}
