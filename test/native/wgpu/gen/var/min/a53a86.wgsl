// fn min(vec<4, i64>, vec<4, i64>) -> vec<4, i64>
fn min_a53a86() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = vec4<i64>(1li);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_a53a86();
}
