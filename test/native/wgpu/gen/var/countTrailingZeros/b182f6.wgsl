// fn countTrailingZeros(vec<4, i64>) -> vec<4, i64>
fn countTrailingZeros_b182f6() {
  var arg_0 = vec4<i64>(1li);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_b182f6();
}
