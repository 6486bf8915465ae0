// fn reverseBits(vec<4, i64>) -> vec<4, i64>
fn reverseBits_4802a5() {
  var arg_0 = vec4<i64>(1li);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_4802a5();
}
