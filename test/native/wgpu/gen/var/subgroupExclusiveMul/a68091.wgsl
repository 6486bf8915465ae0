// fn subgroupExclusiveMul(value: vec<3, u64>) -> vec<3, u64>
fn subgroupExclusiveMul_a68091() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_a68091();
}
