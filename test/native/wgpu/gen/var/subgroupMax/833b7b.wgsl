// fn subgroupMax(value: vec<2, i64>) -> vec<2, i64>
fn subgroupMax_833b7b() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_833b7b();
}
