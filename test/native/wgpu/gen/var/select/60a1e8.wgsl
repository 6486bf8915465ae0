// fn select(vec<4, i64>, vec<4, i64>, bool) -> vec<4, i64>
fn select_60a1e8() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = vec4<i64>(1li);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_60a1e8();
}
