// fn extractBits(i64, u32, u32) -> i64
fn extractBits_f5bc82() {
  var arg_0 = 1li;
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_f5bc82();
}
