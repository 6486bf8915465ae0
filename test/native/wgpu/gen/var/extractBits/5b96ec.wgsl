// fn extractBits(u64, u32, u32) -> u64
fn extractBits_5b96ec() {
  var arg_0 = 1lu;
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_5b96ec();
}
