// fn insertBits(vec<2, i64>, vec<2, i64>, u32, u32) -> vec<2, i64>
fn insertBits_0d111b() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = vec2<i64>(1li);
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_0d111b();
}
