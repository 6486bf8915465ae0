// fn subgroupMin(value: vec<3, i64>) -> vec<3, i64>
fn subgroupMin_81e58d() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_81e58d();
}
