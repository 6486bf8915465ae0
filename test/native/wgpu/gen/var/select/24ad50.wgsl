// fn select(vec<3, i64>, vec<3, i64>, vec<3, bool>) -> vec<3, i64>
fn select_24ad50() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = vec3<i64>(1li);
  var arg_2 = vec3<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_24ad50();
}
