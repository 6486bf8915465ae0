// fn select(vec<2, i64>, vec<2, i64>, bool) -> vec<2, i64>
fn select_dac74d() {
  var arg_0 = vec2<i64>(1li);
  var arg_1 = vec2<i64>(1li);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_dac74d();
}
