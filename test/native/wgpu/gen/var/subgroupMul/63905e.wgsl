// fn subgroupMul(value: vec<2, u64>) -> vec<2, u64>
fn subgroupMul_63905e() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_63905e();
}
