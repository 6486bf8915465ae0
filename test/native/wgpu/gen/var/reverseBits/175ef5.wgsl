// fn reverseBits(vec<4, u64>) -> vec<4, u64>
fn reverseBits_175ef5() {
  var arg_0 = vec4<u64>(1lu);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_175ef5();
}
