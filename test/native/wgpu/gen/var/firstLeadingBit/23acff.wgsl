// fn firstLeadingBit(u64) -> u64
fn firstLeadingBit_23acff() {
  var arg_0 = 1lu;
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_23acff();
}
