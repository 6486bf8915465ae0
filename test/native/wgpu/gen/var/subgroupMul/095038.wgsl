// fn subgroupMul(value: vec<2, i64>) -> vec<2, i64>
fn subgroupMul_095038() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_095038();
}
