// fn dot(vec<3, i64>, vec<3, i64>) -> i64
fn dot_7d7bfc() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = vec3<i64>(1li);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_7d7bfc();
}
