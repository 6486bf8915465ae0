// fn subgroupAnd(value: vec<3, i64>) -> vec<3, i64>
fn subgroupAnd_5594de() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_5594de();
}
