// fn countLeadingZeros(vec<4, i64>) -> vec<4, i64>
fn countLeadingZeros_2e7310() {
  var arg_0 = vec4<i64>(1li);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_2e7310();
}
