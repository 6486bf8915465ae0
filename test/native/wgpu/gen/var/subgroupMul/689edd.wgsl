// fn subgroupMul(value: vec<3, i64>) -> vec<3, i64>
fn subgroupMul_689edd() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_689edd();
}
