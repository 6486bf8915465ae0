// fn firstTrailingBit(vec<2, i64>) -> vec<2, i64>
fn firstTrailingBit_5dc668() {
  var arg_0 = vec2<i64>(1li);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_5dc668();
}
