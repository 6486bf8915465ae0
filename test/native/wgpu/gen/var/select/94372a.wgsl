// fn select(i64, i64, bool) -> i64
fn select_94372a() {
  var arg_0 = 1li;
  var arg_1 = 1li;
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_94372a();
}
