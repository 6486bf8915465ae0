// fn countOneBits(vec<4, u64>) -> vec<4, u64>
fn countOneBits_df5113() {
  var arg_0 = vec4<u64>(1lu);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_df5113();
}
