// fn subgroupMax(value: vec<4, i64>) -> vec<4, i64>
fn subgroupMax_9e99b2() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_9e99b2();
}
