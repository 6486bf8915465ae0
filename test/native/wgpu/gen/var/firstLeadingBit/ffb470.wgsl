// fn firstLeadingBit(vec<4, i64>) -> vec<4, i64>
fn firstLeadingBit_ffb470() {
  var arg_0 = vec4<i64>(1li);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_ffb470();
}
