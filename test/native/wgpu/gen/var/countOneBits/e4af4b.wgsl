// fn countOneBits(vec<4, i64>) -> vec<4, i64>
fn countOneBits_e4af4b() {
  var arg_0 = vec4<i64>(1li);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_e4af4b();
}
