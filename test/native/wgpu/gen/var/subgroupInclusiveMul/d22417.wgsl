// fn subgroupInclusiveMul(value: vec<3, u64>) -> vec<3, u64>
fn subgroupInclusiveMul_d22417() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_d22417();
}
