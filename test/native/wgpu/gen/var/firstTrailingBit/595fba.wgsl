// fn firstTrailingBit(i64) -> i64
fn firstTrailingBit_595fba() {
  var arg_0 = 1li;
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_595fba();
}
