// fn subgroupInclusiveMul(value: vec<4, i64>) -> vec<4, i64>
fn subgroupInclusiveMul_a2cc3b() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupInclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_a2cc3b();
}
