// fn subgroupOr(value: vec<4, u64>) -> vec<4, u64>
fn subgroupOr_bff14e() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_bff14e();
}
