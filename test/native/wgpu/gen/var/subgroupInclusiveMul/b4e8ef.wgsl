// fn subgroupInclusiveMul(value: vec<4, u64>) -> vec<4, u64>
fn subgroupInclusiveMul_b4e8ef() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_b4e8ef();
}
