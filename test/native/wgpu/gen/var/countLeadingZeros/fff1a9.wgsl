// fn countLeadingZeros(i64) -> i64
fn countLeadingZeros_fff1a9() {
  var arg_0 = 1li;
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_fff1a9();
}
