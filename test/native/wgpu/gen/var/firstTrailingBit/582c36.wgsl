// fn firstTrailingBit(vec<2, u64>) -> vec<2, u64>
fn firstTrailingBit_582c36() {
  var arg_0 = vec2<u64>(1lu);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_582c36();
}
