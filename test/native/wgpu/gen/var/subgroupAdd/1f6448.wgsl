// fn subgroupAdd(value: vec<4, i64>) -> vec<4, i64>
fn subgroupAdd_1f6448() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_1f6448();
}
