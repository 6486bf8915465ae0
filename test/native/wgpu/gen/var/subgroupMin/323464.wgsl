// fn subgroupMin(value: vec<4, i64>) -> vec<4, i64>
fn subgroupMin_323464() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_323464();
}
