// fn reverseBits(vec<3, i64>) -> vec<3, i64>
fn reverseBits_7797bb() {
  var arg_0 = vec3<i64>(1li);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_7797bb();
}
