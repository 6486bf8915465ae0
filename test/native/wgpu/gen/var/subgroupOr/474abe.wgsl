// fn subgroupOr(value: vec<4, i64>) -> vec<4, i64>
fn subgroupOr_474abe() {
  var arg_0 = vec4<i64>(1li);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_474abe();
}
