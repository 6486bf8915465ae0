// fn min(u64, u64) -> u64
fn min_7cf432() {
  var arg_0 = 1lu;
  var arg_1 = 1lu;
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_7cf432();
}
