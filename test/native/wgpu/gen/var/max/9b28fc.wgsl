// fn max(i64, i64) -> i64
fn max_9b28fc() {
  var arg_0 = 1li;
  var arg_1 = 1li;
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_9b28fc();
}
