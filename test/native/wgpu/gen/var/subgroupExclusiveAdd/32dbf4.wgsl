// fn subgroupExclusiveAdd(value: vec<3, i64>) -> vec<3, i64>
fn subgroupExclusiveAdd_32dbf4() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_32dbf4();
}
