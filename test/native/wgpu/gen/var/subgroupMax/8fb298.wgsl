// fn subgroupMax(value: vec<3, i64>) -> vec<3, i64>
fn subgroupMax_8fb298() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_8fb298();
}
