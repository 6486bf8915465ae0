// fn firstLeadingBit(vec<3, u64>) -> vec<3, u64>
fn firstLeadingBit_c251e8() {
  var arg_0 = vec3<u64>(1lu);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_c251e8();
}
