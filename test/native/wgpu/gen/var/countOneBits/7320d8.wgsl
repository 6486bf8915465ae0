// fn countOneBits(vec<2, i64>) -> vec<2, i64>
fn countOneBits_7320d8() {
  var arg_0 = vec2<i64>(1li);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_7320d8();
}
