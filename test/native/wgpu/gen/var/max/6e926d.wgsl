// fn max(vec<2, i64>, vec<2, i64>) -> vec<2, i64>
fn max_6e926d() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = vec2<i64>(1li);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_6e926d();
}
