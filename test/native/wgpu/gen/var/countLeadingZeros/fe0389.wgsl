// fn countLeadingZeros(vec<3, i64>) -> vec<3, i64>
fn countLeadingZeros_fe0389() {
  var arg_0 = vec3<i64>(1li);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_fe0389();
}
