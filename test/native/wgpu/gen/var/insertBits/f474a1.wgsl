// fn insertBits(u64, u64, u32, u32) -> u64
fn insertBits_f474a1() {
  var arg_0 = 1lu;
  var arg_1 = 1lu;
  var arg_2 = 1u;
  var arg_3 = 1u;
  var res = insertBits(arg_0, arg_1, arg_2, arg_3);
}

@compute @workgroup_size(1)
fn compute_main() {
  insertBits_f474a1();
}
