// fn firstTrailingBit(vec<4, u64>) -> vec<4, u64>
fn firstTrailingBit_f33b99() {
  var arg_0 = vec4<u64>(1lu);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_f33b99();
}
