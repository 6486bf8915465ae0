// fn firstLeadingBit(vec<3, i64>) -> vec<3, i64>
fn firstLeadingBit_0bc558() {
  var arg_0 = vec3<i64>(1li);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_0bc558();
}
