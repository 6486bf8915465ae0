// fn subgroupMul(value: vec<3, u64>) -> vec<3, u64>
fn subgroupMul_c9a98d() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_c9a98d();
}
