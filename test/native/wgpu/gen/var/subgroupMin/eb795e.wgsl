// fn subgroupMin(value: vec<4, u64>) -> vec<4, u64>
fn subgroupMin_eb795e() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_eb795e();
}
