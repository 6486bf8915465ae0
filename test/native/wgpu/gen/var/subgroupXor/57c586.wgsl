// fn subgroupXor(value: vec<2, i64>) -> vec<2, i64>
fn subgroupXor_57c586() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_57c586();
}
