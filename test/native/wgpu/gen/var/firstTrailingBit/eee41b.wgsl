// fn firstTrailingBit(vec<3, i64>) -> vec<3, i64>
fn firstTrailingBit_eee41b() {
  var arg_0 = vec3<i64>(1li);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_eee41b();
}
