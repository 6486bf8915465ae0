// fn subgroupExclusiveMul(value: vec<4, i64>) -> vec<4, i64>
fn subgroupExclusiveMul_1316cb() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupExclusiveMul(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_1316cb();
}
