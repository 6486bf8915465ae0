// fn firstLeadingBit(vec<4, u64>) -> vec<4, u64>
fn firstLeadingBit_568ae6() {
  var arg_0 = vec4<u64>(1lu);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_568ae6();
}
