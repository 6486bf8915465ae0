// fn subgroupInclusiveAdd(value: vec<4, i64>) -> vec<4, i64>
fn subgroupInclusiveAdd_5776ee() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_5776ee();
}
