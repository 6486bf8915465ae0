// fn firstLeadingBit(vec<2, u64>) -> vec<2, u64>
fn firstLeadingBit_472aff() {
  var arg_0 = vec2<u64>(1lu);
  var res = firstLeadingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_472aff();
}
