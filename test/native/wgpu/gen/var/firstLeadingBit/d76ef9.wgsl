// fn firstLeadingBit(i64) -> i64
fn firstLeadingBit_d76ef9() {
  var arg_0 = 1li;
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_d76ef9();
}
