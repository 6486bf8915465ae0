// fn countOneBits(i64) -> i64
fn countOneBits_5eaade() {
  var arg_0 = 1li;
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_5eaade();
}
