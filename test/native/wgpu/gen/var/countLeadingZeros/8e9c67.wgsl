// fn countLeadingZeros(u64) -> u64
fn countLeadingZeros_8e9c67() {
  var arg_0 = 1lu;
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_8e9c67();
}
