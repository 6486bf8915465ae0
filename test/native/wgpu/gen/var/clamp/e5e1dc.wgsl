// fn clamp(vec<4, i64>, vec<4, i64>, vec<4, i64>) -> vec<4, i64>
fn clamp_e5e1dc() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = vec4<i64>(1li);
  var arg_2 = vec4<i64>(1li);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_e5e1dc();
}
