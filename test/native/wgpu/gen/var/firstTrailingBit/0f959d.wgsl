// fn firstTrailingBit(vec<4, i64>) -> vec<4, i64>
fn firstTrailingBit_0f959d() {
  var arg_0 = vec4<i64>(1li);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_0f959d();
}
