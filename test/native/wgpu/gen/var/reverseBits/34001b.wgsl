// fn reverseBits(vec<2, u64>) -> vec<2, u64>
fn reverseBits_34001b() {
  var arg_0 = vec2<u64>(1lu);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_34001b();
}
