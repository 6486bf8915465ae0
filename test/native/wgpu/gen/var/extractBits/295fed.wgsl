// fn extractBits(vec<4, i64>, u32, u32) -> vec<4, i64>
fn extractBits_295fed() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_295fed();
}
