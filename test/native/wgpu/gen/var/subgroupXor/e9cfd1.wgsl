// fn subgroupXor(value: vec<3, i64>) -> vec<3, i64>
fn subgroupXor_e9cfd1() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_e9cfd1();
}
