// fn select(vec<3, u64>, vec<3, u64>, vec<3, bool>) -> vec<3, u64>
fn select_fd77f9() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = vec3<u64>(1lu);
  var arg_2 = vec3<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_fd77f9();
}
