// fn subgroupAdd(value: vec<2, i64>) -> vec<2, i64>
fn subgroupAdd_7ba94c() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_7ba94c();
}
