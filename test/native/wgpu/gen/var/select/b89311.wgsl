// fn select(vec<2, u64>, vec<2, u64>, vec<2, bool>) -> vec<2, u64>
fn select_b89311() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = vec2<u64>(1lu);
  var arg_2 = vec2<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_b89311();
}
