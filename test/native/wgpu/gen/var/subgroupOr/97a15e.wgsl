// fn subgroupOr(value: vec<3, i64>) -> vec<3, i64>
fn subgroupOr_97a15e() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_97a15e();
}
