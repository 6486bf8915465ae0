// fn subgroupExclusiveMul(value: vec<2, u64>) -> vec<2, u64>
fn subgroupExclusiveMul_aaf0b2() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_aaf0b2();
}
