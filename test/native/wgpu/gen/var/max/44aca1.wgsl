// fn max(u64, u64) -> u64
fn max_44aca1() {
  var arg_0 = 1lu;
  var arg_1 = 1lu;
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_44aca1();
}
