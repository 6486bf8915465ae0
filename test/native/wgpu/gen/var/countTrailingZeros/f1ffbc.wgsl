// fn countTrailingZeros(vec<2, i64>) -> vec<2, i64>
fn countTrailingZeros_f1ffbc() {
  var arg_0 = vec2<i64>(1li);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_f1ffbc();
}
