// fn countTrailingZeros(vec<3, i64>) -> vec<3, i64>
fn countTrailingZeros_a239a2() {
  var arg_0 = vec3<i64>(1li);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_a239a2();
}
