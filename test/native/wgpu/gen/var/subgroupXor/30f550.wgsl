// fn subgroupXor(value: vec<4, u64>) -> vec<4, u64>
fn subgroupXor_30f550() {
  var arg_0 = vec4<u64>(1lu);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_30f550();
}
