// fn clamp(u64, u64, u64) -> u64
fn clamp_44417d() {
  var arg_0 = 1lu;
  var arg_1 = 1lu;
  var arg_2 = 1lu;
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_44417d();
}
