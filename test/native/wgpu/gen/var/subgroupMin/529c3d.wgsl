// fn subgroupMin(value: vec<2, i64>) -> vec<2, i64>
fn subgroupMin_529c3d() {
  var arg_0 = vec2<i64>(1li);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_529c3d();
}
