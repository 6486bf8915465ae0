// fn select(u64, u64, bool) -> u64
fn select_634467() {
  var arg_0 = 1lu;
  var arg_1 = 1lu;
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_634467();
}
