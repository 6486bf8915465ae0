// fn insertBits(vec<4, i64>, vec<4, i64>, u32, u32) -> vec<4, i64>
fn insertBits_ea3c4c() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = vec4<i64>(1li);
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_ea3c4c();
}
