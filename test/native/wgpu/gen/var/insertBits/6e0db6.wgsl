// fn insertBits(i64, i64, u32, u32) -> i64
fn insertBits_6e0db6() {
  var arg_0 = 1li;
  var arg_1 = 1li;
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_6e0db6();
}
