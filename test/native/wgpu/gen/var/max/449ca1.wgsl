// fn max(vec<3, i64>, vec<3, i64>) -> vec<3, i64>
fn max_449ca1() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = vec3<i64>(1li);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_449ca1();
}
