// fn subgroupExclusiveAdd(value: vec<4, i64>) -> vec<4, i64>
fn subgroupExclusiveAdd_8f1b1f() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_8f1b1f();
}
