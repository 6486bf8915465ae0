// fn clamp(vec<2, i64>, vec<2, i64>, vec<2, i64>) -> vec<2, i64>
fn clamp_1ee61d() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = vec2<i64>(1li);
  var arg_2 = vec2<i64>(1li);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_1ee61d();
}
