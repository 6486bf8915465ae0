// fn subgroupAnd(value: vec<2, i64>) -> vec<2, i64>
fn subgroupAnd_50b6e5() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_50b6e5();
}
