// fn subgroupInclusiveMul(value: vec<2, u64>) -> vec<2, u64>
fn subgroupInclusiveMul_e82677() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_e82677();
}
