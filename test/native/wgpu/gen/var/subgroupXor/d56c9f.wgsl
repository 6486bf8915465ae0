// fn subgroupXor(value: vec<3, u64>) -> vec<3, u64>
fn subgroupXor_d56c9f() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_d56c9f();
}
