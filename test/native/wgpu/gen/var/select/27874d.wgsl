// fn select(vec<2, u64>, vec<2, u64>, bool) -> vec<2, u64>
fn select_27874d() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = vec2<u64>(1lu);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_27874d();
}
