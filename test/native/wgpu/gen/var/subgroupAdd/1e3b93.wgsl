// fn subgroupAdd(value: vec<3, i64>) -> vec<3, i64>
fn subgroupAdd_1e3b93() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_1e3b93();
}
