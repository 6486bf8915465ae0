// fn subgroupExclusiveAdd(value: vec<2, i64>) -> vec<2, i64>
fn subgroupExclusiveAdd_2dbe5c() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_2dbe5c();
}
