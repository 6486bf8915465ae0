// fn subgroupMul(value: vec<4, u64>) -> vec<4, u64>
fn subgroupMul_1aa190() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_1aa190();
}
