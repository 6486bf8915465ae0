// fn subgroupXor(value: vec<4, i64>) -> vec<4, i64>
fn subgroupXor_d1ccdd() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_d1ccdd();
}
