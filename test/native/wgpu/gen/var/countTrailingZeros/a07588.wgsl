// fn countTrailingZeros(u64) -> u64
fn countTrailingZeros_a07588() {
  var arg_0 = 1lu;
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_a07588();
}
