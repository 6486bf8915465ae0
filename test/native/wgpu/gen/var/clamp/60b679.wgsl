// fn clamp(i64, i64, i64) -> i64
fn clamp_60b679() {
  var arg_0 = 1li;
  var arg_1 = 1li;
  var arg_2 = 1li;
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_60b679();
}
