// fn subgroupExclusiveMul(value: vec<2, i64>) -> vec<2, i64>
fn subgroupExclusiveMul_84dd8b() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_84dd8b();
}
