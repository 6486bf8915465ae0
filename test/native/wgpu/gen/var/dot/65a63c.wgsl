// fn dot(vec<2, i64>, vec<2, i64>) -> i64
fn dot_65a63c() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = vec2<i64>(1li);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_65a63c();
}
