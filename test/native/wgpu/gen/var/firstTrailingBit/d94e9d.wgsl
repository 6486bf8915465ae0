// fn firstTrailingBit(vec<3, u64>) -> vec<3, u64>
fn firstTrailingBit_d94e9d() {
  var arg_0 = vec3<u64>(1lu);
  var res = firstTrailingBit(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_d94e9d();
}
