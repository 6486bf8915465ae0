// fn subgroupAnd(value: vec<4, i64>) -> vec<4, i64>
fn subgroupAnd_083c76() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_083c76();
}
