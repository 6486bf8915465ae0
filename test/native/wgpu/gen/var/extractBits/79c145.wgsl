// fn extractBits(vec<2, i64>, u32, u32) -> vec<2, i64>
fn extractBits_79c145() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_79c145();
}
