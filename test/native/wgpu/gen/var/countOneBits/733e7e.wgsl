// fn countOneBits(u64) -> u64
fn countOneBits_733e7e() {
  var arg_0 = 1lu;
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_733e7e();
}
