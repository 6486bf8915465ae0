// fn reverseBits(vec<2, i64>) -> vec<2, i64>
fn reverseBits_b16aeb() {
  var arg_0 = vec2<i64>(1li);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_b16aeb();
}
