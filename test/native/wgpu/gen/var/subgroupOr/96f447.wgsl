// fn subgroupOr(value: vec<2, i64>) -> vec<2, i64>
fn subgroupOr_96f447() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_96f447();
}
