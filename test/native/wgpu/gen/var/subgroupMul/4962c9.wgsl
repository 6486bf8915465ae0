// fn subgroupMul(value: vec<4, i64>) -> vec<4, i64>
fn subgroupMul_4962c9() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_4962c9();
}
