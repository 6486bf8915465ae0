// fn firstTrailingBit(u64) -> u64
fn firstTrailingBit_5c0508() {
  var arg_0 = 1lu;
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_5c0508();
}
