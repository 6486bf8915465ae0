// fn dot(vec<4, i64>, vec<4, i64>) -> i64
fn dot_1aee83() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = vec4<i64>(1li);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_1aee83();
}
