// fn subgroupInclusiveMul(value: vec<2, i64>) -> vec<2, i64>
fn subgroupInclusiveMul_74a166() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_74a166();
}
