// fn countOneBits(vec<2, u64>) -> vec<2, u64>
fn countOneBits_b0a63c() {
  var arg_0 = vec2<u64>(1lu);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_b0a63c();
}
