// fn countTrailingZeros(i64) -> i64
fn countTrailingZeros_94068d() {
  var arg_0 = 1li;
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_94068d();
}
