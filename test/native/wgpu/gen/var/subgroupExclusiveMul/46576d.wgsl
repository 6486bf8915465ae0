// fn subgroupExclusiveMul(value: vec<3, i64>) -> vec<3, i64>
fn subgroupExclusiveMul_46576d() {
  var arg_0 = vec3<i64>(1li);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_46576d();
}
