// fn subgroupInclusiveMul(value: vec<3, i64>) -> vec<3, i64>
fn subgroupInclusiveMul_d233c0() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_d233c0();
}
