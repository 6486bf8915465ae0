// fn min(i64, i64) -> i64
fn min_877f36() {
  var arg_0 = 1li;
  var arg_1 = 1li;
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_877f36();
}
