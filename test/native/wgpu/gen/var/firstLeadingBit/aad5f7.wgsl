// fn firstLeadingBit(vec<2, i64>) -> vec<2, i64>
fn firstLeadingBit_aad5f7() {
  var arg_0 = vec2<i64>(1li);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_aad5f7();
}
