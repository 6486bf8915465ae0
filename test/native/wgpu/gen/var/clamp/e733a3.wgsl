// fn clamp(vec<3, i64>, vec<3, i64>, vec<3, i64>) -> vec<3, i64>
fn clamp_e733a3() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = vec3<i64>(1li);
  var arg_2 = vec3<i64>(1li);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_e733a3();
}
