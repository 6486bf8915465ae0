// fn countLeadingZeros(vec<2, i64>) -> vec<2, i64>
fn countLeadingZeros_dbbba5() {
  var arg_0 = vec2<i64>(1li);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_dbbba5();
}
